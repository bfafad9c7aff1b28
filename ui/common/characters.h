#pragma once

#include "ui/common/drawing.h"

namespace sobremesa {

/// A computer player's name and face. They are animals, so that nobody takes one for a classmate.
struct Character {
    struct Layer {
        const char *shape;
        QRgb colour;
    };

    const char *name;
    QRgb disc;
    QList<Layer> layers;

    /// Each seat of a table has its own.
    static const Character &ofSeat(int index);
    /// Null for a name that is none of theirs.
    static const Character *named(const QString &name);

    void paint(QPainter &painter, const QRectF &rect) const;
};

} // namespace sobremesa
