#include "core/storage/enrolment.h"

#include "core/storage/players.h"
#include "core/text/names.h"

#include <QHash>

namespace sobremesa {

Player withGroup(Player player, const QString &group)
{
    if (!group.isEmpty() && !player.groups.contains(group)) {
        player.groups.append(group);
        player.groups.sort();
    }
    return player;
}

QList<Enrolment> Enrolment::plan(const QList<Player> &everyone, const QStringList &names,
                                 const Terms &terms)
{
    QHash<QString, QList<Player>> byName;
    for (const Player &player : everyone)
        byName[nameKey(player.name)].append(player);
    // The group's own member comes first, and then one who is in no group yet.
    const auto distance = [&](const Player &player) {
        return std::tuple(!player.groups.contains(terms.group), !player.groups.isEmpty(),
                          player.isArchived, player.isNamesake, player.id);
    };
    QList<Enrolment> planned;
    qsizetype size = everyone.size();
    for (const QString &name : names) {
        const QList<Player> namesakes = byName.value(nameKey(name));
        const Player nearest =
            namesakes.isEmpty() ? Player() : std::ranges::min(namesakes, {}, distance);
        const bool isSame = terms.group.isEmpty() || terms.namesakesAreTheSame ||
                            nearest.groups.isEmpty() || nearest.groups.contains(terms.group);
        if (!namesakes.isEmpty() && isSame) {
            Player after = withGroup(nearest, terms.group);
            after.isArchived = false;
            planned.append({after == nearest ? Kind::There : Kind::Joins, after, nearest});
            continue;
        }
        Player added = withGroup(players::newcomer(players::newId(), name, size++), terms.group);
        added.isNamesake = !namesakes.isEmpty();
        planned.append({added.isNamesake ? Kind::Namesake : Kind::New, added, nearest});
    }
    return planned;
}

} // namespace sobremesa
