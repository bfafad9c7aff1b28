#include "core/storage/identities.h"

#include "core/text/names.h"

#include <QMap>
#include <QSet>

namespace sobremesa {
namespace {

/// Disjoint sets of ids, each known by its lowest.
class IdSets
{
public:
    PlayerId rootOf(PlayerId id)
    {
        PlayerId root = id;
        while (m_parents.contains(root))
            root = m_parents[root];
        if (root != id)
            m_parents[id] = root;
        return root;
    }

    void join(PlayerId one, PlayerId other)
    {
        const auto [low, high] = std::minmax({rootOf(one), rootOf(other)});
        if (low != high)
            m_parents[high] = low;
    }

private:
    QHash<PlayerId, PlayerId> m_parents;
};

} // namespace

QList<QList<Player>> sortIntoPeople(const QList<Player> &ours, const QList<Player> &theirs,
                                    const QHash<PlayerId, PlayerId> &merged)
{
    IdSets sets;
    for (auto pair = merged.begin(); pair != merged.end(); ++pair)
        sets.join(pair.key(), *pair);
    // For someone who is known here, only their name and groups here count.
    QSet<PlayerId> known;
    for (const Player &player : ours)
        known.insert(sets.rootOf(player.id));
    QList<Player> telling = theirs;
    telling.removeIf([&](const Player &player) { return known.contains(sets.rootOf(player.id)); });
    const qsizetype strangers = telling.size();
    telling += ours;

    QHash<QString, PlayerId> firstIn;
    QSet<PlayerId> grouped;
    for (const Player &player : telling) {
        for (const QString &group : player.groups) {
            const QString key = nameKey(player.name) + u'\n' + nameKey(group);
            sets.join(player.id, *firstIn.insert(key, firstIn.value(key, player.id)));
        }
    }
    QHash<QString, QSet<PlayerId>> groupedNamed;
    for (const Player &player : telling) {
        if (!player.groups.isEmpty()) {
            groupedNamed[nameKey(player.name)].insert(sets.rootOf(player.id));
            grouped.insert(player.id);
        }
    }
    // Two whom this computer keeps apart are not joined for lack of a group.
    QHash<QString, int> oursNamed;
    for (const Player &player : ours)
        ++oursNamed[nameKey(player.name)];
    for (qsizetype index = 0; index < telling.size(); ++index) {
        const Player &player = telling[index];
        const QString key = nameKey(player.name);
        if (grouped.contains(player.id) || (index >= strangers && oursNamed[key] > 1))
            continue;
        sets.join(player.id, *firstIn.insert(key, firstIn.value(key, player.id)));
        if (const QSet<PlayerId> others = groupedNamed.value(key); others.size() == 1)
            sets.join(player.id, *others.begin());
    }

    QMap<PlayerId, QList<Player>> people;
    for (const Player &player : ours + theirs)
        people[sets.rootOf(player.id)].append(player);
    return people.values();
}

} // namespace sobremesa
