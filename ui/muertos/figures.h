#pragma once

#include "core/muertos/options.h"
#include "ui/common/drawing.h"

namespace sobremesa::muertos {

/// The pictures that explain the game.
class Figure
{
    Q_DECLARE_TR_FUNCTIONS(Figure)

public:
    /// "example", "counts", "lives" or "pad", on paper of its own.
    static void paint(const QString &name, QPainter &painter, const QRectF &rect);
    static void emblem(Mode mode, QDate today, QPainter &painter, const QRectF &rect);

private:
    static void example(QPainter &painter);
    static void counts(QPainter &painter);
    static void lives(QPainter &painter);
    static void pad(QPainter &painter);
};

} // namespace sobremesa::muertos
