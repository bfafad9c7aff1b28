#include "core/storage/standings.h"

#include "core/match/record_json.h"

#include <QJsonDocument>

namespace sobremesa::standings {
namespace {

QList<Standing> select(Database &database, const QString &condition, const QVariantList &values)
{
    QList<Standing> found;
    for (const QVariantList &row : database.rows(
             "SELECT id, name, avatar, colour, game, mode, played, won, marked_played, marked_won,"
             " streak, best_streak, lowest, highest FROM standings JOIN players ON id = player " +
                 condition,
             values)) {
        found.append({{row[0].toLongLong(), row[1].toString(), row[2].toInt(), row[3].toInt()},
                      row[4].toString(),
                      row[5].toString(),
                      row[6].toInt(),
                      row[7].toInt(),
                      row[8].toInt(),
                      row[9].toInt(),
                      row[10].toInt(),
                      row[11].toInt(),
                      fromText(row[12]),
                      fromText(row[13])});
    }
    return found;
}

void countUnmarked(Standing &standing, const SeatResult &result)
{
    const bool won = result.outcome == Outcome::Won;
    ++standing.played;
    standing.won += won ? 1 : 0;
    standing.streak = won ? standing.streak + 1 : 0;
    standing.bestStreak = std::max(standing.bestStreak, standing.streak);
    for (auto figure = result.figures.begin(); figure != result.figures.end(); ++figure) {
        const QString &key = figure.key();
        standing.lowest[key] = std::min(*figure, standing.lowest.value(key, *figure));
        standing.highest[key] = std::max(*figure, standing.highest.value(key, *figure));
    }
}

} // namespace

void count(Database &database, PlayerId player, const QString &game, const QString &mode,
           const SeatResult &result, bool marked)
{
    Standing standing =
        select(database, "WHERE game = ? AND mode = ? AND player = ?", {game, mode, player})
            .value(0);
    if (marked) {
        ++standing.markedPlayed;
        standing.markedWon += result.outcome == Outcome::Won ? 1 : 0;
    } else {
        countUnmarked(standing, result);
    }
    database.run("INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {game, mode, player, standing.played, standing.won, standing.markedPlayed,
                  standing.markedWon, standing.streak, standing.bestStreak, toText(standing.lowest),
                  toText(standing.highest)});
}

QList<Standing> inMode(Database &database, const QString &game, const QString &mode)
{
    return select(database, "WHERE game = ? AND mode = ? AND played > 0", {game, mode});
}

QList<Standing> ofPlayer(Database &database, PlayerId player)
{
    return select(database, "WHERE player = ?", {player});
}

QList<Standing> all(Database &database)
{
    return select(database, {}, {});
}

std::pair<QString, QString> latestBoard(Database &database)
{
    const QVariantList row =
        database
            .rows(
                "SELECT game, mode FROM matches WHERE NOT assisted AND NOT chosen_seed AND EXISTS "
                "(SELECT 1 FROM results WHERE match = number AND +player IS NOT NULL) "
                "ORDER BY number DESC LIMIT 1")
            .value(0);
    return {row.value(0).toString(), row.value(1).toString()};
}

QString toText(const Figures &figures)
{
    return QJsonDocument(toJson(figures)).toJson(QJsonDocument::Compact);
}

Figures fromText(const QVariant &text)
{
    return readFigures(QJsonDocument::fromJson(text.toByteArray()).object());
}

} // namespace sobremesa::standings
