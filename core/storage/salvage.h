#pragma once

#include "core/storage/database.h"

namespace sobremesa {

/// Copies every row that can still be read from a damaged file into an empty database of the
/// current schema, whose foreign keys must be off: a row may come without those that it refers to.
/// A match whose record is spoilt gets an empty one. Standings are left to be counted anew.
void salvage(const QString &damaged, Database &into);

} // namespace sobremesa
