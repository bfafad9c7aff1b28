#pragma once

#include "core/monopolio/view.h"

#include <QPainter>

namespace sobremesa::monopolio {

/// With the owner that the Original rules give it.
void paintSquare(QPainter &painter, const QRectF &rect, Square square);
/// As it stands in Negocios: an owned place has its houses, and its rent in place of its name.
void paintSquare(QPainter &painter, const QRectF &rect, Square square, Deed deed, Money rent);

/// A frame and a word or two, which point a square out.
struct Mark {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    Square square;
    QString text;
    Tone tone = Tone::Plain;
    bool isChosen = false;
};

void paintMark(QPainter &painter, const QRectF &rect, const Mark &mark);

} // namespace sobremesa::monopolio
