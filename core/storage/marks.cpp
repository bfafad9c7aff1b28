#include "core/storage/marks.h"

#include "core/match/game.h"
#include "core/match/ranking.h"
#include "core/match/record_json.h"
#include "core/storage/players.h"
#include "core/storage/standings.h"
#include "core/text/json_reader.h"

#include <QHash>

#include <set>

namespace sobremesa::marks {
namespace {

/// One person's part in one match.
struct Line {
    qint64 match;
    int seat;
    PlayerId player;
    QString game;
    QString mode;
    QDateTime time;
    SeatResult result;
    bool assisted;
    bool chosenSeed;
    bool abandoned;
};

void forEachLine(Database &database, const matches::Scope &scope,
                 const std::function<void(const Line &)> &take)
{
    QVariantList values;
    QString condition = scope.condition(values);
    condition += " AND " + scope.conditionOnPlayer(values);
    database.forEach(
        "SELECT number, seat, player, game, mode, ended_at, outcome, figures, assisted, chosen_seed, abandoned"
        " FROM matches CROSS JOIN results ON match = number WHERE " +
            condition + " ORDER BY number, seat",
        values, [&](const QVariantList &row) {
            take({row[0].toLongLong(), row[1].toInt(), row[2].toLongLong(), row[3].toString(),
                  row[4].toString(), QDateTime::fromMSecsSinceEpoch(row[5].toLongLong()),
                  standings::resultFrom(row[6], row[7]),
                  row[8].toBool() || standings::isAssisted(row[7]), row[9].toBool(),
                  row[10].toBool()});
        });
}

/// None for a match that was abandoned, or whose record is lost. A result alone does not have them.
QList<int> placesIn(Database &database, qint64 match, const QList<GameRules> &games)
{
    const QVariant bytes = database.value("SELECT record FROM matches WHERE number = ?", {match});
    try {
        const Record record = readRecord(bytes.toByteArray());
        if (!record.result)
            return {};
        return record.seats.size() <= 2
                   ? placedByOutcome(record.result->seats).places
                   : Replay::whole(Replay::rulesFor(record, games), record)->places();
    } catch (const Error &) {
        return {};
    }
}

} // namespace

QList<Pupil> sheet(Database &database, const QList<Player> &players, const matches::Scope &scope)
{
    QList<Pupil> pupils;
    QHash<PlayerId, qsizetype> rows;
    for (const Player &player : players) {
        rows.insert(player.id, pupils.size());
        pupils.append({player});
    }
    forEachLine(database, scope, [&](const Line &line) {
        if (!rows.contains(line.player) || !isCounted(line.game, line.mode))
            return;
        Pupil &pupil = pupils[rows[line.player]];
        ++pupil.played;
        ++pupil.playedByGame[line.game];
        pupil.won += line.result.outcome == Outcome::Won ? 1 : 0;
        pupil.lastPlayed = pupil.played == 1 ? line.time : std::max(pupil.lastPlayed, line.time);
        const bool isMarked = line.assisted || line.chosenSeed;
        pupil.marked += isMarked ? 1 : 0;
        for (auto figure = line.result.figures.begin();
             figure != line.result.figures.end() && !isMarked; ++figure) {
            const Tally was = pupil.figures.value(figure.key(), {*figure, *figure});
            pupil.figures[figure.key()] = {std::min(was.lowest, *figure),
                                           std::max(was.highest, *figure),
                                           was.sum + static_cast<double>(*figure), was.count + 1};
        }
    });
    return pupils;
}

TableRows everyResult(Database &database, const matches::Scope &scope,
                      const QList<GameRules> &games)
{
    QHash<PlayerId, Player> everyone;
    for (const Player &player : players::unsorted(database))
        everyone.insert(player.id, player);
    QList<Line> lines;
    std::set<QString> figures;
    forEachLine(database, scope, [&](const Line &line) {
        lines.append(line);
        figures.insert(line.result.figures.keyBegin(), line.result.figures.keyEnd());
    });

    TableRows rows{
        {"name", "group", "game", "mode", "date", "outcome", "place", "assisted", "chosen_seed"}};
    for (const QString &figure : figures)
        rows.first() << figure;
    std::pair<qint64, QList<int>> places;
    for (const Line &line : std::as_const(lines)) {
        if (places.first != line.match)
            places = {line.match, placesIn(database, line.match, games)};
        const Player player = everyone.value(line.player, {.name = Database::tr("Guest")});
        const bool counts = isCounted(line.game, line.mode);
        const int place = counts ? places.second.value(line.seat) : 0;
        const QString outcome = counts ? idOf(line.result.outcome, outcomeIds) : "not_counted";
        QVariantList &row = rows.emplace_back(QVariantList{
            player.name, scope.group.isEmpty() ? player.groups.join(", ") : scope.group, line.game,
            line.mode, line.time, line.abandoned ? "abandoned" : outcome,
            place > 0 ? QVariant(place) : QVariant(), static_cast<int>(line.assisted),
            static_cast<int>(line.chosenSeed)});
        for (const QString &figure : figures)
            row << (line.result.figures.contains(figure) ? QVariant(line.result.figures[figure])
                                                         : QVariant());
    }
    return rows;
}

} // namespace sobremesa::marks
