// The part of Roster that is about groups and the archive.
#include "core/storage/mirror.h"
#include "core/storage/roster.h"
#include "core/text/names.h"

#include <QCollator>
#include <QSet>

namespace sobremesa {

QList<Group> Roster::groups()
{
    QList<Group> all = mirror().contents().groups;
    if (all.size() < 2)
        return all; // A collator is slow to make.
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(all, collator, &Group::name);
    return all;
}

QString Roster::currentGroup()
{
    const Group *group =
        m_group.isEmpty() ? nullptr : groups::find(mirror().contents().groups, m_group);
    return group != nullptr ? group->name : QString();
}

void Roster::setCurrentGroup(const QString &name)
{
    if (std::exchange(m_group, name) != name)
        emit playersChanged();
}

bool Roster::isArchived(const Player &player)
{
    const auto isPutAway = [this](const QString &name) {
        return mirror().contents().groups.contains(Group{name, true});
    };
    return player.isArchived ||
           (!player.groups.isEmpty() && std::ranges::all_of(player.groups, isPutAway));
}

bool Roster::isOffered(const Player &player, const QString &group)
{
    return group.isEmpty() ? !isArchived(player)
                           : !player.isArchived && player.groups.contains(group);
}

void Roster::requireDistinct(const QList<Player> &changed, const QList<PlayerId> &leaving)
{
    QHash<PlayerId, Player> after = mirror().contents().players;
    for (const PlayerId id : leaving)
        after.remove(id);
    for (const Player &player : changed)
        after.insert(player.id, player);
    QSet<QString> taken;
    for (const Player &player : std::as_const(after)) {
        for (const QString &group : player.groups) {
            const QString key = nameKey(player.name) + u'\n' + group;
            if (taken.contains(key))
                throw Error(tr("“%1” would have two players called %2. Rename or merge them first.")
                                .arg(group, isolated(player.name)));
            taken.insert(key);
        }
    }
}

void Roster::place(const QList<Player> &changed)
{
    requireDistinct(changed);
    putAll(changed);
}

void Roster::putGroup(const Group &group)
{
    const auto show = [group](Contents &contents) {
        contents.groups.removeIf([&](const Group &other) { return other.name == group.name; });
        contents.groups.append(group);
    };
    const auto store = [group](Database &database) {
        groups::put(database, group);
        return true;
    };
    mirror().change({.show = show, .store = store});
    changed();
    waitForChange();
}

void Roster::renameGroup(const QString &before, const QString &typed)
{
    const QString after = cleanName(typed);
    if (const Group *other = groups::find(mirror().contents().groups, after);
        other != nullptr && other->name != before)
        throw Error(tr("There is already a group called “%1”.").arg(other->name));
    storeAndRead([=](Database &database) { groups::rename(database, before, after); });
}

void Roster::removeGroup(const QString &name)
{
    storeAndRead([=](Database &database) { groups::remove(database, name); });
}

} // namespace sobremesa
