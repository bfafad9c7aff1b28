#include "ui/monopolio/laboratory/charts.h"

#include "core/monopolio/wording.h"
#include "ui/common/theme.h"
#include "ui/monopolio/art.h"
#include "ui/monopolio/balance_chart.h"

#include <bit>
#include <cmath>

namespace sobremesa::monopolio {
namespace {

qint64 periodWidth(const Run &run)
{
    return run.isEmpty() ? 1 : run.tally().periods().front().lastRound;
}

QList<PlotPoint> balancePoints(const Tally &tally, Seat seat, bool withBand)
{
    QList<PlotPoint> points;
    for (const Tally::Period &period : tally.periods()) {
        const Tally::Spread balance = period.balances[seat.index];
        points.append({.x = static_cast<qreal>(period.lastRound), .y = balance.mean});
        if (withBand)
            points.last().range = PlotRange{balance.low(), balance.high()};
    }
    return points;
}

template <typename ShareOf>
QList<PlotPoint> squarePoints(const ShareOf &shareOf)
{
    QList<PlotPoint> points;
    for (int number = 1; number <= squareCount; ++number)
        points.append({static_cast<qreal>(number), shareOf(Square{number})});
    return points;
}

QList<PlotPoint> landingPoints(const Run &run)
{
    if (run.isEmpty())
        return {};
    return squarePoints([&](Square square) {
        return Share::of(run.tally().landings(square), run.tally().turns()).value;
    });
}

/// Along the powers of ten.
QList<PlotPoint> estimatePoints(const Run &run, Charts::Measure measure, bool withBand)
{
    QList<PlotPoint> points;
    for (const Tally::Ends &ends : run.milestones()) {
        const Share estimate = measure.isOfBankruptcy ? ends.bankruptcies(measure.seat)
                                                      : ends.meanBalance(measure.seat);
        points.append({.x = std::log10(static_cast<qreal>(ends.games())), .y = estimate.value});
        if (withBand)
            points.last().range = PlotRange{estimate.low, estimate.high};
    }
    return points;
}

/// So that the axis need not reach down to 0.
void coverThePoints(PlotContent &plot)
{
    plot.series.removeIf([](const PlotSeries &series) { return series.points.isEmpty(); });
    if (!plot.series.isEmpty()) {
        const qreal any = plot.series.first().points.first().y;
        plot.y.covers = PlotRange{any, any};
    }
}

} // namespace

QString Charts::Measure::title() const
{
    return (isOfBankruptcy ? Charts::tr("How often player %1 goes bankrupt")
                           : Charts::tr("Mean final balance of player %1"))
        .arg(seat.number());
}

PlotAxis Charts::shareAxis(const QString &title)
{
    // Ticks are round, and need few decimals; the values read on hover need more.
    const auto format = [](qreal share) {
        const auto isRound = [=](qreal step) {
            return std::abs(std::remainder(share, step)) < 1e-12;
        };
        return Wording::percent(share, isRound(0.01) ? 0 : (isRound(0.001) ? 1 : 2));
    };
    return {.title = title, .format = format, .whole = false};
}

PlotSeries Charts::exactLine()
{
    return {.name = tr("Exact"), .kind = PlotSeries::Kind::ThinLine};
}

PlotSeries Charts::keptLine()
{
    return {.name = tr("Kept run"), .kind = PlotSeries::Kind::DottedLine, .colour = paint::rose};
}

PlotContent Charts::outcomes() const
{
    PlotContent plot{
        .title = tr("Who goes bankrupt, and who wins"),
        .x = {.title = tr("Player, in order of play"), .categories = {"1", "2", "3", "4"}},
        .y = shareAxis(tr("Games (%)")),
        .rangeName = tr("95% interval"),
        .whenEmpty = tr("Does it matter who moves first? Run the games to find out.")};
    const auto add = [&](const Run &from, const QString &name, const QColor &colour,
                         const Tally::PerSeat &counts) {
        PlotSeries bars{.name = name, .kind = PlotSeries::Kind::Bars, .colour = colour};
        for (int seat = 0; seat < playerCount && !from.isEmpty(); ++seat) {
            const Share share = Share::of(counts[seat], from.tally().games());
            bars.points.append({.x = static_cast<qreal>(seat),
                                .y = share.value,
                                .range = PlotRange{share.low, share.high}});
        }
        if (!from.isEmpty())
            plot.series.append(bars);
    };
    add(run, tr("Bankrupt"), paint::clay, run.tally().bankruptcies());
    add(kept, tr("Bankrupt, kept"), paint::clay, kept.tally().bankruptcies());
    add(run, tr("Wins"), paint::teal, run.tally().wins());
    add(kept, tr("Wins, kept"), paint::teal, kept.tally().wins());
    return plot;
}

/// In bars of that many rounds, which is a multiple of the tally's own periods.
QList<PlotPoint> Charts::lengthPoints(const Tally &tally, qint64 width)
{
    std::vector<Tally::Period> joined;
    for (const Tally::Period &period : tally.periods()) {
        if ((period.firstRound - 1) % width == 0) {
            joined.push_back(period);
        } else {
            joined.back().lastRound = period.lastRound;
            joined.back().gamesEnded += period.gamesEnded;
        }
    }
    QList<PlotPoint> points;
    for (const Tally::Period &period : joined) {
        const qreal share = Share::of(period.gamesEnded, tally.games()).value;
        const QString rounds =
            period.firstRound == period.lastRound
                ? tr("%Ln round(s)", nullptr, static_cast<int>(period.lastRound))
                : tr("%L1 to %L2 rounds").arg(period.firstRound).arg(period.lastRound);
        const QString games = tr("%Ln game(s)", nullptr, static_cast<int>(period.gamesEnded));
        // The last period may be cut short, but its bar is as wide as the rest.
        points.append(
            {.x = static_cast<qreal>(2 * period.firstRound + width - 1) / 2,
             .y = share,
             .toolTip = QString("%1\n%2 (%3)").arg(rounds, games, Wording::percent(share, 2))});
    }
    return points;
}

PlotContent Charts::lengths() const
{
    PlotContent plot{.title = tr("How long a game lasts"),
                     .x = {.title = tr("Length (rounds)"), .covers = PlotRange{}},
                     .y = shareAxis(tr("Games (%)")),
                     .whenEmpty = tr("How many rounds does it take for someone to go bankrupt?")};
    const auto width = static_cast<qint64>(
        std::bit_ceil(static_cast<quint64>(std::max(periodWidth(run), periodWidth(kept)))));
    plot.series = {{.name = tr("Games of that length"),
                    .kind = PlotSeries::Kind::Bars,
                    .points = lengthPoints(run.tally(), width),
                    .colour = paint::blue}};
    if (!kept.isEmpty()) {
        PlotSeries &line = plot.series.emplace_back(keptLine());
        line.points = lengthPoints(kept.tally(), width);
        for (PlotPoint &point : line.points)
            point.toolTip = tr("Kept run: %1").arg(point.toolTip.section(u'\n', 1));
    }
    return plot;
}

void Charts::addExactBalances(PlotContent &plot) const
{
    for (int seat = 0; seat < playerCount && !run.exactRounds().empty(); ++seat) {
        PlotSeries &line = plot.series.emplace_back(exactLine());
        if (!run.exactEnd())
            line.name = tr("Exact, to round %L1").arg(run.exactRounds().back().round);
        if (seat > 0)
            line.name.clear();
        for (const Run::ExactRound &exact : run.exactRounds()) {
            line.points.append({.x = static_cast<qreal>(exact.round),
                                .y = exact.balances[seat],
                                .toolTip = tr("%1, exact: %2")
                                               .arg(Wording::player({seat}),
                                                    Wording::meanMoney(exact.balances[seat]))});
        }
    }
}

PlotContent Charts::meanBalances() const
{
    PlotContent plot{
        .title = tr("Mean balance of each player"),
        .x = {.title = tr("Round (ended games keep their balances)"), .covers = PlotRange{}},
        .y = BalanceChart::moneyAxis(),
        .rangeName = tr("±1 standard deviation"),
        .whenEmpty = tr("How much money does each player have as the rounds go by?")};
    for (int seat = 0; seat < playerCount; ++seat) {
        plot.series.append(BalanceChart::lineOf({seat}, Wording::player({seat})));
        plot.series.last().points = balancePoints(run.tally(), {seat}, true);
    }
    addExactBalances(plot);
    for (int seat = 0; seat < playerCount && !kept.isEmpty(); ++seat) {
        PlotSeries &line = plot.series.emplace_back(keptLine());
        line.colour = art::colourOf({seat});
        line.points = balancePoints(kept.tally(), {seat}, false);
        if (seat > 0)
            line.name.clear();
        for (PlotPoint &point : line.points)
            point.toolTip =
                tr("%1, kept run: %2").arg(Wording::player({seat}), plot.y.text(point.y));
    }
    return plot;
}

PlotContent Charts::landings() const
{
    PlotContent plot{.title = tr("Landings on each square"),
                     .x = {.title = tr("Square")},
                     .y = shareAxis(tr("Turns (%)")),
                     .series = {{.name = tr("Simulated"),
                                 .kind = PlotSeries::Kind::MarkedLine,
                                 .points = landingPoints(run)},
                                exactLine(),
                                keptLine()},
                     .whenEmpty = tr("Is every square as likely as the next?")};
    if (const auto &exact = run.exactEnd())
        plot.series[1].points = squarePoints([&](Square one) { return exact->landingShare(one); });
    plot.series[2].points = landingPoints(kept);
    coverThePoints(plot);
    return plot;
}

PlotContent Charts::closingIn(Measure measure) const
{
    const auto games = [](qreal power) {
        return QLocale().toString(qRound64(std::pow(10, power)));
    };
    PlotContent plot{.title = measure.title(),
                     .x = {.title = tr("Games played (log scale)"), .format = games},
                     .y = measure.isOfBankruptcy ? shareAxis(tr("Games (%)"))
                                                 : BalanceChart::moneyAxis(),
                     .series = {{.name = tr("Estimate"),
                                 .points = estimatePoints(run, measure, true),
                                 .colour = paint::blue},
                                exactLine(),
                                keptLine()},
                     .rangeName = tr("95% interval"),
                     .whenEmpty = tr("How many games does it take to get near the truth?")};
    if (!measure.isOfBankruptcy) {
        plot.y.format = [](qreal value) {
            return value == std::floor(value) ? Wording::money(qRound64(value))
                                              : Wording::meanMoney(value);
        };
    }
    if (const auto &exact = run.exactEnd(); exact && !measure.isOfBankruptcy) {
        for (const PlotPoint &point : std::as_const(plot.series[0].points))
            plot.series[1].points.append({point.x, exact->meanBalances()[measure.seat.index]});
    }
    plot.series[2].points = estimatePoints(kept, measure, false);
    coverThePoints(plot);
    return plot;
}

} // namespace sobremesa::monopolio
