#pragma once

#include "core/match/player_book.h"
#include "core/storage/database.h"

// The roster's tables. A name that is no name is thrown as an Error.
namespace sobremesa::players {

/// Sorted as the default locale sorts.
QList<Player> all(Database &database);
std::optional<Player> withId(Database &database, PlayerId id);

struct Added {
    Player player;
    bool isNew = false;
};
Added add(Database &database, const QString &name);

/// The seated person's id. If the roster has lost them, as after damage, they are added again.
PlayerId ensure(Database &database, const Participant &person);

/// Name, avatar and colour. Throws if another player has that name.
void update(Database &database, const Player &player);

/// With their results, their unfinished matches, and the matches that were theirs alone.
void remove(Database &database, PlayerId id);

QString value(Database &database, PlayerId id, const QString &key);
void setValue(Database &database, PlayerId id, const QString &key, const QString &value);

} // namespace sobremesa::players
