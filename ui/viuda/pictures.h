#pragma once

#include <QPainter>

namespace sobremesa::viuda {

void paintIcon(QPainter &painter, const QRectF &rect);
void paintCover(QPainter &painter, const QRectF &rect);
/// For the help pages: "widow", "swap", "wild", "knock" and "hands".
void paintFigure(const QString &name, QPainter &painter, const QRectF &rect);

} // namespace sobremesa::viuda
