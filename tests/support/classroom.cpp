#include "tests/support/classroom.h"

#include "app/game_rules.h"
#include "core/storage/matches.h"
#include "core/storage/players.h"
#include "tests/support/samples.h"
#include "tests/support/stored.h"

namespace sobremesa::test {

Computer::Computer() : m_database(DataFolder(m_folder.path()).open())
{
    m_database->run("PRAGMA synchronous = OFF");
}

Player Computer::add(const QString &name, const QString &group) const
{
    return enrol(database(), {name}, group).first().player;
}

QString Computer::play(const Player &player, int misses, const QDateTime &when) const
{
    const Record record = soloRecord(player.seated(), misses, misses < 7);
    matches::storeAs(database(), record, matches::summaryOf(record, "solo", when));
    return record.id;
}

pooling::Report Computer::merge(const QStringList &paths) const
{
    Headway unwatched;
    return pooling::merge(database(), Gathering(paths, unwatched), joinValuesOf(allGameRules()));
}

QStringList contentsOf(Database &database)
{
    static_cast<void>(factsIn(database));
    QHash<PlayerId, QString> who;
    for (const Player &player : players::all(database))
        who[player.id] = player.name + " [" + player.groups.join(", ") + u']';
    const auto lines = [&](const char *query) {
        QStringList found;
        for (QVariantList row : database.rows(query)) {
            const QString person = who.value(row.takeFirst().toLongLong(), "guest");
            found << person + u' ' + QVariant(row).toStringList().join(u' ');
        }
        return found;
    };
    QStringList unordered =
        who.values() + lines("SELECT * FROM player_values") +
        lines("SELECT player, mode, played, won, streak, best_streak, lowest FROM standings") +
        lines("SELECT player, 'save', id, moves FROM save_seats JOIN saves ON id = save");
    unordered.sort();
    return unordered +
           lines(
               "SELECT player, id, outcome, abandoned, figures FROM results JOIN matches ON number = match ORDER BY number, seat");
}

} // namespace sobremesa::test
