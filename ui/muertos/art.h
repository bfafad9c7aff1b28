#pragma once

#include "core/muertos/notes.h"
#include "ui/common/drawing.h"

// The game's vector art. Everything is drawn into the middle of the rectangle that it is given.
namespace sobremesa::muertos::art {

/// A dead digit.
void skull(QPainter &painter, const QRectF &rect);
void sugarSkull(QPainter &painter, const QRectF &rect);
/// A wounded digit.
void plaster(QPainter &painter, const QRectF &rect);
void heart(QPainter &painter, const QRectF &rect, const QColor &colour);
void brokenHeart(QPainter &painter, const QRectF &rect, const QColor &colour);
void marigold(QPainter &painter, const QRectF &rect);
/// A string of cut-paper flags, as tall as the rectangle.
void bunting(QPainter &painter, const QRectF &rect);
/// The evening sky behind the cover and the results.
QBrush dusk(const QRectF &rect);

void tile(QPainter &painter, const QRectF &rect, const QString &face, const QColor &colour);
/// Where a tile will go.
void hollow(QPainter &painter, const QRectF &rect, const QPalette &palette);
/// The place of one of `count` tiles in a row.
QRectF tilePlace(const QRectF &row, int index, int count = codeLength);
void tiles(QPainter &painter, const QRectF &row, const QString &faces, const QColor &colour);

/// From the left: the dead, then the wounded, so that their order tells nothing.
void marks(QPainter &painter, const QRectF &rect, Counts counts, const QColor &noneColour);

/// A digit of the scratch pad.
void note(QPainter &painter, const QRectF &rect, const QString &digit, Mark mark,
          const QPalette &palette, bool bold = false);

void icon(QPainter &painter, const QRectF &rect);
void cover(QPainter &painter, const QRectF &rect);

} // namespace sobremesa::muertos::art
