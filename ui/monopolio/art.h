#pragma once

#include "core/monopolio/board.h"
#include "ui/common/drawing.h"

/// The pieces and pictures of the board. Each fits itself into the middle of its rectangle.
namespace sobremesa::monopolio::art {

QColor colourOf(Seat seat);

/// A cup, a boat, a hat or a spinning top: the shape of a seat's token, and the mark on its places.
void emblem(QPainter &painter, const QRectF &rect, Seat seat, const QColor &colour);
void token(QPainter &painter, const QRectF &rect, Seat seat);

void place(QPainter &painter, const QRectF &rect, Square square);

enum class DieKind : std::uint8_t { Move, Rent };
void die(QPainter &painter, const QRectF &rect, int face, DieKind kind, qreal degrees = 0);

void house(QPainter &painter, const QRectF &rect, const QColor &colour);
void coin(QPainter &painter, const QRectF &rect);
void crown(QPainter &painter, const QRectF &rect);

} // namespace sobremesa::monopolio::art
