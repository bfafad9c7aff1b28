#pragma once

#include "core/storage/data_folder.h"

// What a data folder holds, and ways to spoil it.
namespace sobremesa::test {

/// A sorted line for each thing stored: "player NAME", "NAME has KEY VALUE", "match ID of NAME",
/// "match ID at move N" and "match ID won by NAME". Throws Error if anything is half there.
QStringList factsIn(Database &database);

/// Those that the next start would come to, with any offer accepted. It works on a copy.
QStringList factsAfterRecovery(const QString &folder);
/// Those that would be left if the database were deleted now.
QStringList factsInLatestBackup(const DataFolder &folder);

void copyFolder(const QString &from, const QString &to);
/// In place, as a failing disk would.
void overwrite(const QString &path, qint64 at, const QByteArray &bytes);

} // namespace sobremesa::test
