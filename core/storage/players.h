#pragma once

#include "core/match/player_book.h"
#include "core/storage/database.h"

// The roster's tables. A name that is no name is thrown as an Error.
namespace sobremesa::players {

/// The value of a player's that says that they are archived.
inline constexpr auto archivedKey = "roster/archived";

/// Sorted as the default locale sorts.
QList<Player> all(Database &database);
QList<Player> unsorted(Database &database);
QList<Player> sorted(QList<Player> players);
/// From a row that begins with the id, name, avatar and colour.
Player fromRow(const QVariantList &row);
std::optional<Player> withId(Database &database, PlayerId id);
bool exists(Database &database, PlayerId id);

/// No two players have the same. A namesake's has their id after a line break.
QString keyOf(const Player &player);
/// That of the player whom they were merged into, if they were.
PlayerId presentId(Database &database, PlayerId id);
/// Of two with one name: only groups that do not overlap can tell them apart.
bool couldBeTakenFor(const Player &one, const Player &other);

struct Added {
    Player player;
    bool isNew = false;
};
Added add(Database &database, const QString &name);

/// Ids are drawn, not counted, so that one held by an open match or by the settings never comes
/// to mean someone else after a removal or a restored backup.
PlayerId newId();
/// With the look that is next in turn in a roster of that size, so that a family starts out all
/// different.
Player newcomer(PlayerId id, const QString &name, qsizetype rosterSize);

/// The seated person's id. If the roster has lost them, as after damage, they are added again,
/// unless someone has their name, who is then taken for them. noPlayer, if they were removed.
PlayerId ensure(Database &database, const Participant &person);
PlayerId ensurePlayer(Database &database, const Player &player);

/// The name to store when the player is given this one. A name that is stored already stays as it
/// is, even if a new one could not be so. Throws if it is no name, or another player has it.
QString nameAfterChange(const QString &before, const Player &changed,
                        const std::function<std::optional<Player>(const QString &)> &named);

/// With the name, avatar and colour of `wanted`. Throws as update() does.
Player changed(Player before, const Player &wanted, const QList<Player> &everyone);

/// Name, avatar and colour. Throws if another player has that name, and is not in other groups.
void update(Database &database, const Player &player);

/// With their results, their unfinished matches, and the matches that were theirs alone.
void remove(Database &database, PlayerId id);

QString value(Database &database, PlayerId id, const QString &key);
void setValue(Database &database, PlayerId id, const QString &key, const QString &value);

} // namespace sobremesa::players
