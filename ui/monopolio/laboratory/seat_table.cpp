#include "ui/monopolio/laboratory/seat_table.h"

#include "core/monopolio/wording.h"
#include "ui/monopolio/art.h"

namespace sobremesa::monopolio {

SeatTable::SeatTable(QWidget *parent) : QLabel(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void SeatTable::setTally(const Tally &tally)
{
    m_rows.clear();
    QStringList spoken;
    if (tally.games() > 0) {
        m_rows.append({tr("Bankrupt"), tr("Wins"), tr("Ends with")});
        const Tally::Period end = tally.periods().back();
        for (int seat = 0; seat < playerCount; ++seat) {
            const auto share = [&](const Tally::PerSeat &counts) {
                return Wording::percent(Share::of(counts[seat], tally.games()).value, 2);
            };
            const QStringList &row =
                m_rows.emplace_back(QStringList{share(tally.bankruptcies()), share(tally.wins()),
                                                Wording::money(qRound64(end.balances[seat].mean))});
            spoken << tr("%1: bankrupt %2, wins %3, mean balance %4")
                          .arg(Wording::player({seat}), row[0], row[1], row[2]);
        }
    }
    setAccessibleName(spoken.join(u'\n'));
    update();
}

void SeatTable::paintEvent(QPaintEvent * /*event*/)
{
    const qreal line = fontMetrics().height();
    const qreal step = std::min(height() / (playerCount + 1.0), 1.9 * line);
    if (step < 1.1 * line)
        return;
    QPainter painter(this);
    const qreal pixels = QFontInfo(font()).pixelSize();
    const qreal left = 2.3 * line;
    const qreal column = (width() - left) / 3;
    qreal top = std::min(height() - (playerCount + 1) * step, line);
    for (int row = 0; row < m_rows.size(); ++row) {
        const Type type{pixels, (row == 0 ? palette().placeholderText() : palette().text()).color(),
                        false, Qt::AlignRight | Qt::AlignVCenter};
        for (int i = 0; i < 3; ++i)
            drawLine(painter, {left + i * column + 4, top, column - 4, step}, m_rows[row][i], type);
        if (row > 0) {
            painter.fillRect(QRectF(0, top, width(), 1), palette().mid());
            art::token(painter, {0, top + 2, 1.25 * line, step - 3}, {row - 1});
            drawLine(painter, {0, top, 2 * line, step}, QString::number(row), type);
        }
        top += step;
    }
}

} // namespace sobremesa::monopolio
