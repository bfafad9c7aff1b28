#pragma once

#include "core/storage/merging.h"

#include <QVariantMap>

// Whole files of data: bringing them into the database, and making one of what could not be stored.
namespace sobremesa::restoring {

/// Of a file that holds what was waiting to be stored.
inline constexpr auto rescueSuffix = "sobremesa-data";

/// Adds to the database all that can be read in these files, the latest first, in one transaction.
/// Each may be a backup, a damaged database or a rescue, and none is changed. Copies are worked on
/// in the folder given. Gives the settings that a rescue holds. Throws Error.
QVariantMap bringIn(Database &database, const QStringList &files, const QString &workFolder,
                    const ValueJoin &join);

/// Throws Error unless the file begins as a database does.
void requireDataFile(const QString &path);

/// Writes a new database as a file that bringIn() takes for later than any other. Throws Error.
void writeRescue(Database &database, const QVariantMap &settings, const QString &path);

} // namespace sobremesa::restoring
