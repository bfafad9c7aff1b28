#pragma once

#include "core/monopolio/board.h"

#include <QLabel>

namespace sobremesa::monopolio {

/// Where things lie on a board of 8 by 6 squares, clockwise from the top left corner.
class Ring
{
public:
    /// As large as fits, with squares at most `widest` times as wide as they are high.
    explicit Ring(const QRectF &room, qreal widest = 1.2);

    /// A square's shorter side, which everything else is measured in.
    [[nodiscard]] qreal unit() const { return std::min(m_cell.width(), m_cell.height()); }
    [[nodiscard]] QRectF middle() const;
    [[nodiscard]] QRectF square(Square square) const;
    /// Each token has a corner of the square to itself, so none can hide another.
    [[nodiscard]] QRectF token(Square square, Seat seat) const;

    /// Under the squares.
    void paintTable(QPainter &painter) const;

private:
    QSizeF m_cell;
    QRectF m_whole;
    QPointF m_origin;
};

/// An invisible child over a part of a drawing, which gives that part a tooltip and a name.
class Spot : public QLabel
{
public:
    Spot(const QString &objectName, QWidget *parent);

    void describe(const QString &text);
};

} // namespace sobremesa::monopolio
