#pragma once

#include "core/match/player_book.h"
#include "core/storage/database.h"

namespace sobremesa {

/// A class, or any other set of players. Its name is compared as a player's is.
struct Group {
    QString name;
    bool isArchived = false;

    bool operator==(const Group &) const = default;
};

} // namespace sobremesa

// The tables of groups and their members. What is wrong with a name is thrown as an Error.
namespace sobremesa::groups {

QList<Group> all(Database &database);
/// Null if there is none. It points into the list.
const Group *find(const QList<Group> &groups, const QString &name);
/// The name as it is stored, or as a new group would have it. Throws for one that is archived.
QString nameToUse(const QList<Group> &groups, const QString &typed);
/// The name as it is stored. Throws if there is no such group.
QString existingName(const QList<Group> &groups, const QString &typed);

/// Adds or changes it. Its members stay.
void put(Database &database, const Group &group);
void rename(Database &database, const QString &before, const QString &after);
/// Its members stay in the roster.
void remove(Database &database, const QString &name);

/// Adds the player if they are new, and stores their groups and whether they are archived. Gives
/// their id, as players::ensurePlayer() does.
PlayerId place(Database &database, const Player &player);

} // namespace sobremesa::groups
