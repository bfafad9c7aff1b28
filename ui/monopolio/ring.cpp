#include "ui/monopolio/ring.h"

#include "ui/common/drawing.h"
#include "ui/common/theme.h"

namespace sobremesa::monopolio {
namespace {

constexpr int ringColumns = 8;
constexpr int ringRows = 6;
constexpr qreal ringRim = 0.07;
static_assert(2 * (ringColumns + ringRows - 2) == squareCount);

QPoint cellOf(Square square)
{
    constexpr int across = ringColumns - 1;
    constexpr int down = ringRows - 1;
    const int steps = square.number - 1;
    if (steps < across + down)
        return {std::min(steps, across), std::max(steps - across, 0)};
    const int back = steps - across - down;
    return {std::max(across - back, 0), down - std::max(back - across, 0)};
}

} // namespace

Ring::Ring(const QRectF &room, qreal widest)
{
    constexpr qreal tallest = 1.12;
    const qreal width = room.width() / (ringColumns + 2 * ringRim);
    const qreal height = room.height() / (ringRows + 2 * ringRim);
    m_cell = {std::min(width, height * widest), std::min(height, width * tallest)};
    QRectF cells(0, 0, ringColumns * m_cell.width(), ringRows * m_cell.height());
    cells.moveCenter(room.center());
    m_origin = cells.topLeft();
    m_whole = cells + QMarginsF(1, 1, 1, 1) * ringRim * unit();
}

QRectF Ring::middle() const
{
    const QRectF inside(
        m_origin + QPointF(m_cell.width(), m_cell.height()),
        QSizeF((ringColumns - 2) * m_cell.width(), (ringRows - 2) * m_cell.height()));
    return inside - QMarginsF(1, 1, 1, 1) * 0.05 * unit();
}

QRectF Ring::square(Square square) const
{
    const QPoint cell = cellOf(square);
    const QPointF corner =
        m_origin + QPointF(cell.x() * m_cell.width(), cell.y() * m_cell.height());
    return QRectF(corner, m_cell) - QMarginsF(1, 1, 1, 1) * 0.018 * unit();
}

QRectF Ring::token(Square square, Seat seat) const
{
    const QRectF rect = this->square(square);
    // Two rows fit between the square's number and its name.
    const qreal side = 0.29 * unit();
    const qreal top = rect.top() + 0.225 * unit();
    return {seat.index % 2 == 0 ? rect.left() : rect.right() - side,
            top + (seat.index < 2 ? 0 : 1.01 * side), side, side};
}

void Ring::paintTable(QPainter &painter) const
{
    drawPanel(painter, m_whole, 0.16 * unit(), paint::wood.darker(125));
    QRadialGradient felt(middle().center(), middle().width() / 1.6);
    felt.setColorAt(0, paint::felt.lighter(118));
    felt.setColorAt(1, paint::felt.darker(115));
    drawPanel(painter, middle(), 0.1 * unit(), felt);
}

Spot::Spot(const QString &objectName, QWidget *parent) : QLabel(parent)
{
    setObjectName(objectName);
}

void Spot::describe(const QString &text)
{
    if (text == accessibleName())
        return;
    setAccessibleName(text);
    setPlainToolTip(*this, text);
}

} // namespace sobremesa::monopolio
