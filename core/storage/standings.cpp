#include "core/storage/standings.h"

#include "core/match/ranking.h"
#include "core/match/record_json.h"

#include <QJsonDocument>

#include <map>

namespace sobremesa::standings {
namespace {

constexpr auto assistedMark = "*assisted";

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

QList<Standing> onlyCounted(QList<Standing> all)
{
    all.removeIf([](const Standing &one) { return !isCounted(one.game, one.mode); });
    return all;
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

void countIn(Standing &standing, const SeatResult &result, bool marked)
{
    if (marked) {
        ++standing.markedPlayed;
        standing.markedWon += result.outcome == Outcome::Won ? 1 : 0;
    } else {
        countUnmarked(standing, result);
    }
}

void storeStanding(Database &database, PlayerId player, const QString &game, const QString &mode,
                   const Standing &standing)
{
    database.run("INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {game, mode, player, standing.played, standing.won, standing.markedPlayed,
                  standing.markedWon, standing.streak, standing.bestStreak, toText(standing.lowest),
                  toText(standing.highest)});
}

} // namespace

void count(Database &database, PlayerId player, const QString &game, const QString &mode,
           const SeatResult &result, bool marked)
{
    Standing standing =
        select(database, "WHERE game = ? AND mode = ? AND player = ?", {game, mode, player})
            .value(0);
    countIn(standing, result, marked);
    storeStanding(database, player, game, mode, standing);
}

void countAnew(Database &database)
{
    std::map<std::tuple<PlayerId, QString, QString>, Standing> counted;
    database.forEach(
        "SELECT player, game, mode, outcome, figures, assisted OR chosen_seed FROM"
        " results JOIN matches ON number = match WHERE +player IS NOT NULL ORDER BY match",
        {}, [&](const QVariantList &row) {
            countIn(counted[{row[0].toLongLong(), row[1].toString(), row[2].toString()}],
                    resultFrom(row[3], row[4]), row[5].toBool() || isAssisted(row[4]));
        });
    database.run("DELETE FROM standings");
    for (const auto &[whose, standing] : counted)
        storeStanding(database, get<0>(whose), get<1>(whose), get<2>(whose), standing);
}

QList<Standing> inMode(Database &database, const QString &game, const QString &mode)
{
    return onlyCounted(
        select(database, "WHERE game = ? AND mode = ? AND played > 0", {game, mode}));
}

QList<Standing> ofPlayer(Database &database, PlayerId player)
{
    return onlyCounted(select(database, "WHERE player = ?", {player}));
}

QList<Standing> all(Database &database)
{
    return onlyCounted(select(database, {}, {}));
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

std::pair<QString, QString> lastPlayedBoard(Database &database)
{
    const QVariantList row =
        database
            .rows("SELECT game, mode FROM matches AS m WHERE EXISTS (SELECT 1 FROM standings WHERE"
                  " game = m.game AND mode = m.mode AND played > 0) ORDER BY number DESC LIMIT 1")
            .value(0);
    return {row.value(0).toString(), row.value(1).toString()};
}

QString resultText(Figures figures, bool assisted)
{
    if (assisted)
        figures[assistedMark] = 1;
    return toText(figures);
}

bool isAssisted(const QVariant &figures)
{
    return figures.toString().contains(QLatin1String(assistedMark));
}

QString toText(const Figures &figures)
{
    return QJsonDocument(toJson(figures)).toJson(QJsonDocument::Compact);
}

Figures fromText(const QVariant &text)
{
    return readFigures(QJsonDocument::fromJson(text.toByteArray()).object());
}

SeatResult resultFrom(const QVariant &outcome, const QVariant &figures)
{
    SeatResult result{
        static_cast<Outcome>(std::clamp(outcome.toInt(), 0, static_cast<int>(Outcome::Won)))};
    try {
        result.figures = fromText(figures);
        result.figures.remove(assistedMark);
    } catch (const Error &) {
        return result; // Spoilt figures are no reason to hide every other result.
    }
    return result;
}

} // namespace sobremesa::standings
