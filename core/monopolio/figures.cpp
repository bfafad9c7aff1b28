#include "core/monopolio/figures.h"

#include "core/text/csv.h"

#include <QLocale>

namespace sobremesa::monopolio {
namespace {

struct FigureRow {
    const char *figure;
    qint64 player = 0;
    qint64 square = 0;
    qint64 round = 0;
    std::optional<qint64> count;
    std::optional<double> value;
    std::optional<double> low;
    std::optional<double> high;

    [[nodiscard]] QString line() const
    {
        const auto key = [](qint64 number) { return number > 0 ? QString::number(number) : ""; };
        const auto real = [](std::optional<double> number) {
            return number ? QString::number(*number, 'f', QLocale::FloatingPointShortest) : "";
        };
        return csvLine({figure, key(player), key(square), key(round),
                        count ? QString::number(*count) : "", real(value), real(low), real(high)});
    }
};

QString shareLine(FigureRow row, qint64 count, qint64 total)
{
    const Share share = Share::of(count, total);
    row.count = count;
    row.value = share.value;
    row.low = share.low;
    row.high = share.high;
    return row.line();
}

QString experimentLines(const Experiment &experiment, const Tally &tally)
{
    // The seed is text, since a spreadsheet would round a number of twenty digits.
    QString csv = csvLine({QString("seed %1").arg(experiment.seed), "", "", "", "", "", "", ""});
    for (const SettingRange &range : settingRanges)
        csv += FigureRow{.figure = range.key, .count = experiment.settings.*range.member}.line();
    for (const FigureRow &row : std::initializer_list<FigureRow>{
             {.figure = "then_inflation", .count = experiment.thenInflation ? 1 : 0},
             {.figure = "games", .count = tally.games()},
             {.figure = "turns", .count = tally.turns()},
             {.figure = "mean_rounds", .value = tally.meanRounds()},
             {.figure = "shortest_index",
             .round = tally.shortest().rounds,
             .count = tally.shortest().index},
             {.figure = "longest_index",
             .round = tally.longest().rounds,
             .count = tally.longest().index}})
        csv += row.line();
    return csv;
}

} // namespace

QByteArray figuresCsv(const Experiment &experiment, const Tally &tally)
{
    QString csv = csvLine({"figure", "player", "square", "round", "count", "value", "low", "high"});
    csv += experimentLines(experiment, tally);
    for (int seat = 0; seat < playerCount; ++seat)
        csv += shareLine({"bankruptcies", seat + 1}, tally.bankruptcies()[seat], tally.games());
    for (int seat = 0; seat < playerCount; ++seat)
        csv += shareLine({"wins", seat + 1}, tally.wins()[seat], tally.games());
    for (int square = 1; square <= squareCount; ++square) {
        const qint64 count = tally.landings({square});
        csv += FigureRow{.figure = "landings",
                         .square = square,
                         .count = count,
                         .value = Share::of(count, tally.turns()).value}
                   .line();
    }
    const std::vector<Tally::Period> periods = tally.periods();
    for (const Tally::Period &period : periods)
        csv += shareLine({.figure = "ended", .round = period.lastRound}, period.gamesEnded,
                         tally.games());
    for (int seat = 0; seat < playerCount; ++seat) {
        for (const Tally::Period &period : periods) {
            const Tally::Spread balance = period.balances[seat];
            csv += FigureRow{.figure = "mean_balance",
                             .player = seat + 1,
                             .round = period.lastRound,
                             .value = balance.mean,
                             .low = balance.low(),
                             .high = balance.high()}
                       .line();
        }
    }
    return csv.toUtf8();
}

QByteArray figuresCsv(const Experiment &experiment, const Tally &tally, const QLocale &locale)
{
    // No cell holds a comma, and only decimals hold a point.
    QByteArray csv = figuresCsv(experiment, tally);
    return csvSeparator(locale) == u';' ? csv.replace(',', ';').replace('.', ',') : csv;
}

} // namespace sobremesa::monopolio
