#include "ui/monopolio/laboratory/charts.h"

#include "core/monopolio/wording.h"
#include "ui/common/theme.h"
#include "ui/monopolio/balance_chart.h"

#include <cmath>

namespace sobremesa::monopolio {

PlotAxis Charts::shareAxis()
{
    // Ticks are round, and need no decimals; the values read on hover do.
    const auto format = [](qreal share) {
        const bool isRound = std::abs(std::remainder(share, 0.01)) < 1e-12;
        return Wording::percent(share, isRound ? 0 : 2);
    };
    return {.title = tr("Games (%)"), .format = format, .whole = false};
}

PlotContent Charts::outcomes(const Tally &tally)
{
    PlotContent plot{
        .title = tr("Who goes bankrupt, and who wins"),
        .x = {.title = tr("Player, in order of play"), .categories = {"1", "2", "3", "4"}},
        .y = shareAxis(),
        .rangeName = tr("95% interval"),
        .whenEmpty = tr("Does it matter who moves first? Run the games to find out.")};
    const auto add = [&](const QString &name, const QColor &colour, const Tally::PerSeat &counts) {
        PlotSeries bars{.name = name, .kind = PlotSeries::Kind::Bars, .colour = colour};
        for (int seat = 0; seat < playerCount && tally.games() > 0; ++seat) {
            const Share share = Share::of(counts[seat], tally.games());
            bars.points.append({.x = static_cast<qreal>(seat),
                                .y = share.value,
                                .range = PlotRange{share.low, share.high}});
        }
        plot.series.append(bars);
    };
    add(tr("Bankrupt"), paint::clay, tally.bankruptcies());
    add(tr("Wins"), paint::teal, tally.wins());
    return plot;
}

PlotContent Charts::lengths(const Tally &tally)
{
    PlotContent plot{.title = tr("How long a game lasts"),
                     .x = {.title = tr("Length (rounds)"), .covers = PlotRange{}},
                     .y = shareAxis(),
                     .whenEmpty = tr("How many rounds does it take for someone to go bankrupt?")};
    PlotSeries bars{
        .name = tr("Games of that length"), .kind = PlotSeries::Kind::Bars, .colour = paint::blue};
    const std::vector<Tally::Period> periods = tally.periods();
    for (const Tally::Period &period : periods) {
        const qreal share = Share::of(period.gamesEnded, tally.games()).value;
        const QString rounds =
            period.firstRound == period.lastRound
                ? tr("%Ln round(s)", nullptr, static_cast<int>(period.lastRound))
                : tr("%L1 to %L2 rounds").arg(period.firstRound).arg(period.lastRound);
        const QString games = tr("%Ln game(s)", nullptr, static_cast<int>(period.gamesEnded));
        // The last period may be cut short, but its bar is as wide as the rest.
        const auto middle =
            static_cast<qreal>(2 * period.firstRound + periods.front().lastRound - 1) / 2;
        bars.points.append(
            {.x = middle,
             .y = share,
             .toolTip = QString("%1\n%2 (%3)").arg(rounds, games, Wording::percent(share, 2))});
    }
    plot.series = {bars};
    return plot;
}

PlotContent Charts::meanBalances(const Tally &tally)
{
    PlotContent plot{
        .title = tr("Mean balance of each player"),
        .x = {.title = tr("Round (ended games keep their balances)"), .covers = PlotRange{}},
        .y = BalanceChart::moneyAxis(),
        .rangeName = tr("±1 standard deviation"),
        .whenEmpty = tr("How much money does each player have as the rounds go by?")};
    const std::vector<Tally::Period> periods = tally.periods();
    for (int seat = 0; seat < playerCount; ++seat) {
        PlotSeries &line =
            plot.series.emplace_back(BalanceChart::lineOf({seat}, Wording::player({seat})));
        for (const Tally::Period &period : periods) {
            const Tally::Spread balance = period.balances[seat];
            line.points.append({.x = static_cast<qreal>(period.lastRound),
                                .y = balance.mean,
                                .range = PlotRange{balance.low(), balance.high()}});
        }
    }
    return plot;
}

} // namespace sobremesa::monopolio
