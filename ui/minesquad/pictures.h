#pragma once

#include "core/minesquad/campaign.h"

#include <QPainter>

// Illustrations, all made of the game's own art. Each fills any rectangle.
namespace sobremesa::minesquad {

void paintIcon(QPainter &painter, const QRectF &rect);
void paintCover(QPainter &painter, const QRectF &rect);

/// The level's landmark, with at least so many cells across and down.
void paintLandscape(QPainter &painter, const QRectF &rect, int level, qreal cells);
void paintPortrait(QPainter &painter, const QRectF &rect, Sapper sapper);

/// Of the help pages.
void paintFigure(const QString &name, QPainter &painter, const QRectF &rect);

} // namespace sobremesa::minesquad
