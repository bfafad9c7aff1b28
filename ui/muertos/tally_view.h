#pragma once

#include "core/match/result.h"

#include <QWidget>

class QLabel;

namespace sobremesa {
class Plot;
}

namespace sobremesa::muertos {

/// One player's wins, streaks and histogram of guesses in one mode.
class TallyView : public QWidget
{
    Q_OBJECT

public:
    explicit TallyView(QWidget *parent = nullptr);

    /// From their results, the oldest first.
    void setResults(const QList<SeatResult> &results);

private:
    QLabel *m_totals;
    Plot *m_histogram;
};

} // namespace sobremesa::muertos
