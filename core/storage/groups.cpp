#include "core/storage/groups.h"

#include "core/storage/players.h"
#include "core/text/names.h"

namespace sobremesa::groups {

QList<Group> all(Database &database)
{
    QList<Group> found;
    for (const QVariantList &row : database.rows("SELECT title, archived FROM player_groups"))
        found.append({row[0].toString(), row[1].toBool()});
    return found;
}

const Group *find(const QList<Group> &groups, const QString &name)
{
    const auto found = std::ranges::find(groups, nameKey(name),
                                         [](const Group &group) { return nameKey(group.name); });
    return found == groups.end() ? nullptr : &*found;
}

QString nameToUse(const QList<Group> &groups, const QString &typed)
{
    const QString name = cleanName(typed);
    const Group *known = find(groups, name);
    if (known != nullptr && known->isArchived)
        throw Error(Database::tr("The group “%1” is archived. Bring it back, or use another name.")
                        .arg(known->name));
    return known != nullptr ? known->name : name;
}

QString existingName(const QList<Group> &groups, const QString &typed)
{
    const Group *known = find(groups, cleanName(typed));
    if (known == nullptr)
        throw Error(Database::tr("There is no group called “%1”.").arg(excerpt(typed)));
    return known->name;
}

void put(Database &database, const Group &group)
{
    database.run("INSERT OR REPLACE INTO player_groups VALUES (?, ?, ?)",
                 {nameKey(group.name), group.name, group.isArchived});
}

void rename(Database &database, const QString &before, const QString &after)
{
    database.transaction([&] {
        database.run("UPDATE OR REPLACE player_groups SET key = ?, title = ? WHERE key = ?",
                     {nameKey(after), after, nameKey(before)});
        database.run("UPDATE OR REPLACE memberships SET group_key = ? WHERE group_key = ?",
                     {nameKey(after), nameKey(before)});
    });
}

void remove(Database &database, const QString &name)
{
    database.transaction([&] {
        database.run("DELETE FROM player_groups WHERE key = ?", {nameKey(name)});
        database.run("DELETE FROM memberships WHERE group_key = ?", {nameKey(name)});
    });
}

PlayerId place(Database &database, const Player &player)
{
    PlayerId id = noPlayer;
    database.transaction([&] {
        id = players::ensurePlayer(database, player);
        if (id == noPlayer)
            return;
        // One who turns out to be there already keeps the groups that they have.
        if (id == player.id)
            database.run("DELETE FROM memberships WHERE member = ?", {id});
        for (const QString &name : player.groups) {
            database.run("INSERT OR IGNORE INTO player_groups VALUES (?, ?, 0)",
                         {nameKey(name), name});
            database.run("INSERT OR IGNORE INTO memberships VALUES (?, ?)", {id, nameKey(name)});
        }
        if (player.isArchived)
            players::setValue(database, id, players::archivedKey, "1");
        else
            database.run("UPDATE player_values SET value = '' WHERE player = ? AND key = ?",
                         {id, players::archivedKey});
    });
    return id;
}

} // namespace sobremesa::groups
