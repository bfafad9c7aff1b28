#include "ui/monopolio/laboratory/figure_table.h"

#include "core/monopolio/wording.h"

#include <QScrollBar>

namespace sobremesa::monopolio {

FigureTable::FigureTable(QWidget *parent) : Table(parent)
{
    setModel(&m_model);
}

QList<FigureTable::Row> FigureTable::rowsOf(const Run &run)
{
    if (run.isEmpty())
        return {};
    const Tally &tally = run.tally();
    const Tally::Ends ends = tally.ends();
    const auto &exact = run.exactEnd();
    const auto percent = [](double share) { return Wording::percent(share, 2); };
    QList<Row> rows;
    const auto add = [&](const QString &title, Share estimate, const auto &format) {
        rows.append({title, format(estimate.value),
                     QString("%1 – %2").arg(format(estimate.low), format(estimate.high))});
    };
    for (int seat = 0; seat < playerCount; ++seat) {
        add(tr("Player %1: final balance").arg(seat + 1), ends.meanBalance({seat}),
            Wording::meanMoney);
        if (exact)
            rows.last().exact = Wording::meanMoney(exact->meanBalances()[seat]);
    }
    for (int seat = 0; seat < playerCount; ++seat)
        add(tr("Player %1: bankrupt").arg(seat + 1), ends.bankruptcies({seat}), percent);
    for (int seat = 0; seat < playerCount; ++seat) {
        add(tr("Player %1: wins").arg(seat + 1), Share::of(tally.wins()[seat], tally.games()),
            percent);
    }
    rows.append({tr("Mean length (rounds)"), QLocale().toString(tally.meanRounds(), 'f', 2)});
    for (Square square{1}; square.number <= squareCount; ++square.number) {
        rows.append({tr("Square %1: landings").arg(square.number),
                     Wording::percent(Share::of(tally.landings(square), tally.turns()).value, 4),
                     {},
                     exact ? Wording::percent(exact->landingShare(square), 4) : QString()});
    }
    return rows;
}

void FigureTable::setRuns(const Run &run, const Run &kept)
{
    const QList<Row> rows = rowsOf(run);
    const auto column = [](const QString &title, const QList<Row> &from, QString Row::*member) {
        const auto text = [=](int row) {
            return (from[row].*member).isEmpty() ? QStringLiteral("–") : from[row].*member;
        };
        return TableModel::Column{title, text, member != &Row::title};
    };
    QList<TableModel::Column> columns{
        column(tr("Figure"), rows, &Row::title), column(tr("Simulated"), rows, &Row::value),
        column(tr("95% interval"), rows, &Row::interval), column(tr("Exact"), rows, &Row::exact)};
    if (!kept.isEmpty())
        columns << column(tr("Kept run"), rowsOf(kept), &Row::value);
    const int scrolled = verticalScrollBar()->value();
    m_model.setTable(static_cast<int>(rows.size()), columns);
    verticalScrollBar()->setValue(scrolled);
    setAdvice(tr("Run the games to see their figures."));
}

} // namespace sobremesa::monopolio
