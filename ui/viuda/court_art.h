#pragma once

#include "core/viuda/card.h"

#include <QPainter>

namespace sobremesa::viuda {

/// The two-headed picture of a jack, queen or king, in a card's own units.
void paintCourt(QPainter &painter, Card card, const QColor &suitColour);

/// The lady in mourning who gives the game its name, from the waist up, in 100 × 70 units.
void paintWidow(QPainter &painter);

} // namespace sobremesa::viuda
