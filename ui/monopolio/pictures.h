#pragma once

#include <QPainter>

/// Illustrations made of the board's own pieces.
namespace sobremesa::monopolio::pictures {

void icon(QPainter &painter, const QRectF &rect);
/// It fills a rectangle of any shape.
void cover(QPainter &painter, const QRectF &rect);
/// For the help pages: "squares", "tokens", "turn", "inflation" or "routes".
void figure(const QString &name, QPainter &painter, const QRectF &rect);

} // namespace sobremesa::monopolio::pictures
