#pragma once

#include "core/storage/database.h"

namespace sobremesa {

/// The statements that lead to each version, from version 1. A released step is never edited.
using Schema = QList<QStringList>;

const Schema &currentSchema();

/// 0 for a new database. Throws, having changed nothing, for one that is newer or not ours.
int versionOf(Database &database, const Schema &schema);

/// Takes the missing steps in one transaction.
void migrate(Database &database, const Schema &schema);

} // namespace sobremesa
