#pragma once

#include "core/viuda/card.h"

#include <QPainter>

namespace sobremesa::viuda {

/// Each joker has its own colours.
void paintJesterHat(QPainter &painter, const QRectF &rect, Card joker);

/// The picture of a joker, in a card's own units.
void paintJester(QPainter &painter, Card joker);

} // namespace sobremesa::viuda
