#pragma once

#include "ui/viuda/card_art.h"

namespace sobremesa::viuda {

// Cards for places where pips and pictures could not be read.

/// Of a card's usual shape, with a large index down its left side.
void paintSmallCard(QPainter &painter, const QRectF &rect, Card card, const DeckStyle &style);

/// Rank and suit side by side, to sit in a line of text.
void paintInlineCard(QPainter &painter, const QRectF &rect, Card card, const DeckStyle &style);
constexpr qreal inlineCardWidth = 1.55; ///< In heights.

} // namespace sobremesa::viuda
