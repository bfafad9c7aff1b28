#pragma once

#include "core/match/game_rules.h"
#include "core/storage/database.h"

// Adding what one database holds to another. Nothing is added twice, so it can be done again.
namespace sobremesa::merging {

/// Which of two tells of an earlier time. The later one's names stand, and its matches come after.
enum class Source : std::uint8_t { Earlier, Later };

/// Adds the rows of the database attached as `other`, inside a transaction and with foreign keys
/// off. Players of one id or one name are one person.
void addRows(Database &database, Source source, const ValueJoin &join);

/// After rows were added: drops those of removed players, fills in from each match's record
/// whoever is missing from it, and counts the standings anew.
void mend(Database &database);

} // namespace sobremesa::merging
