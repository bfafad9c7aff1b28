#pragma once

#include "core/storage/schema.h"

// Whether a database file is sound. A disk that fails for a moment looks like damage to SQLite, so
// an error only raises the question.
namespace sobremesa::examination {

/// Throws a StorageError if anything in it is damaged. It reads the whole database.
void checkAll(Database &database);

/// Only if it is found so again and again by new connections, while every byte can be read.
/// Throws StorageError if that cannot be told now.
bool isDamaged(const QString &path);

/// The same for as long as nothing is written to the database.
QString fingerprint(const QString &path);

/// False only if the disk says that there is no such file, and not if it fails to answer.
bool mayExist(const QString &path);

} // namespace sobremesa::examination
