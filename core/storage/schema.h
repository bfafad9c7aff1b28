#pragma once

#include "core/storage/database.h"

namespace sobremesa {

/// The statements that lead to each version, from version 1. A released step is never edited.
using Schema = QList<QStringList>;

const Schema &currentSchema();

/// 0 for a new database. Throws, having changed nothing, for one that is newer or not ours.
int versionOf(Database &database, const Schema &schema);

/// The same, but also throws unless each table is defined as that version defines it.
int checkTables(Database &database, const Schema &schema);

/// From this version on, a database that cannot be migrated can be read as it is.
constexpr int oldestReadableVersion = 1;

/// Gives a connection to such a database the tables that it lacks, empty and in memory.
void standInForLaterTables(Database &database, int version);

/// Takes the missing steps in one transaction.
void migrate(Database &database, const Schema &schema);

} // namespace sobremesa
