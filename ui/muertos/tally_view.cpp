#include "ui/muertos/tally_view.h"

#include "core/muertos/view.h"
#include "ui/common/plot.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace sobremesa::muertos {

TallyView::TallyView(QWidget *parent) : QWidget(parent), m_totals(new QLabel), m_histogram(new Plot)
{
    m_totals->setObjectName("totals");
    m_totals->setProperty("role", "strong");
    m_totals->setWordWrap(true);
    m_totals->setAlignment(Qt::AlignCenter);
    m_histogram->setObjectName("histogram");
    m_histogram->setMinimumSize(120, 80);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_totals);
    column->addWidget(m_histogram, 1);
}

void TallyView::setResults(const QList<SeatResult> &results)
{
    PlotContent plot{.x = {.title = tr("Guesses")}, .y = {.title = tr("Matches")}};
    PlotSeries bars{.kind = PlotSeries::Kind::Bars, .colour = paint::plum};
    for (int bar = 0; bar <= startingLives; ++bar) {
        plot.x.categories.append(bar < startingLives ? QString::number(bar + 1) : tr("Lost"));
        bars.points.append(PlotPoint{.x = static_cast<qreal>(bar)});
    }
    int won = 0;
    int streak = 0;
    int bestStreak = 0;
    for (const SeatResult &result : results) {
        const bool isWin = result.outcome == Outcome::Won;
        const auto guesses = std::clamp<qint64>(result.figures.value("guesses"), 1, startingLives);
        ++bars.points[isWin ? guesses - 1 : startingLives].y;
        won += isWin ? 1 : 0;
        streak = isWin ? streak + 1 : 0;
        bestStreak = std::max(bestStreak, streak);
    }
    if (!results.isEmpty())
        plot.series = {bars};
    plot.whenEmpty = tr("Finish a match to begin your histogram.");
    m_histogram->setContent(plot);
    m_histogram->setAccessibleName(tr("Histogram of guesses"));
    m_totals->setText(tr("Won: %L1 of %L2\nStreak: %L3 · Best streak: %L4")
                          .arg(won)
                          .arg(results.size())
                          .arg(streak)
                          .arg(bestStreak));
}

} // namespace sobremesa::muertos
