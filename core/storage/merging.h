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

/// Gives matches the new numbers of that query's second column, with foreign keys off.
void renumber(Database &database, const QString &wasAndBecomes);

/// Two players who are one: all that the first had becomes the second's, whose name stays.
void joinPlayers(Database &database, PlayerId from, PlayerId into, const ValueJoin &join);
/// The same, for a caller who will then work out the slots and the standings.
void moveRows(Database &database, PlayerId from, PlayerId into, const ValueJoin &join);

/// After rows were added: drops those of removed players, fills in from each match's record
/// whoever is missing from it, and counts the standings anew.
void mend(Database &database);

} // namespace sobremesa::merging
