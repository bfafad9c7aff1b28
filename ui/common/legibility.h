#pragma once

#include <QLoggingCategory>
#include <QPainter>

namespace sobremesa {

/// With its debug messages on, it names painted text that is faint or cut short.
const QLoggingCategory &legibilityLog();

/// As WCAG defines it, from 1 to 21.
double contrastOf(const QColor &one, const QColor &other);

/// What text must reach in the present theme.
double leastContrast();

/// The colour of middling lightness in that part of the image: that of the ground, around letters.
QColor groundOf(const QImage &image, const QRect &part);

/// QPainter::drawText(), for text on pictures. In high contrast it gets an outline to stand
/// against.
void drawLegibly(QPainter &painter, const QRectF &rect, int flags, const QString &text);

} // namespace sobremesa
