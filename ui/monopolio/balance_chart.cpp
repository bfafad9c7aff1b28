#include "ui/monopolio/balance_chart.h"

#include "core/monopolio/wording.h"
#include "ui/monopolio/art.h"

#include <cmath>

namespace sobremesa::monopolio {

PlotSeries BalanceChart::lineOf(Seat seat, const QString &name)
{
    return {.name = name,
            .colour = art::colourOf(seat),
            .marker = [seat](QPainter &painter, const QRectF &rect) {
                art::token(painter, rect.adjusted(-1, -1, 1, 1), seat);
            }};
}

PlotAxis BalanceChart::moneyAxis()
{
    return {.title = tr("Balance ($)"),
            .format = [](qreal value) { return Wording::money(qRound64(value)); }};
}

PlotContent BalanceChart::of(const History &history, const QStringList &names)
{
    constexpr qreal roundsShownAtFirst = 10;
    PlotContent plot{.x = {.title = tr("Round"), .covers = PlotRange{0, roundsShownAtFirst}},
                     .y = moneyAxis(),
                     .hasLegend = false};
    const std::vector<History::Sample> samples = history.samples();
    for (int seat = 0; seat < playerCount; ++seat) {
        PlotSeries &line = plot.series.emplace_back(lineOf({seat}, names[seat]));
        for (const History::Sample &sample : samples) {
            line.points.append(
                {static_cast<qreal>(sample.round), static_cast<qreal>(sample.balances[seat])});
        }
    }
    const qreal atStart = plot.series.first().points.first().y;
    plot.y.covers = PlotRange{std::floor(0.9 * atStart), 1.1 * atStart};
    return plot;
}

} // namespace sobremesa::monopolio
