#pragma once

#include "ui/common/drawing.h"

namespace sobremesa::icons {

/// A steaming cup: the program's own mark.
void cup(QPainter &painter, const QRectF &rect);
void people(QPainter &painter, const QRectF &rect);
void trophy(QPainter &painter, const QRectF &rect);
void play(QPainter &painter, const QRectF &rect);
void globe(QPainter &painter, const QRectF &rect);
void speaker(QPainter &painter, const QRectF &rect);
void mutedSpeaker(QPainter &painter, const QRectF &rect);

} // namespace sobremesa::icons
