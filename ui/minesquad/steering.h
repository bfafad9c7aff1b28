#pragma once

#include "ui/minesquad/controls.h"

#include <QPointF>

namespace sobremesa::minesquad {

/// On the field, at a place in cells.
struct Click {
    QPointF place;
    Qt::MouseButton button = Qt::LeftButton;
    bool isSecond = false; ///< Of a double click, between whose two the field may have scrolled.
};

/// The left button walks, or on an enemy fires; the right one goes and plants; the middle one fires
/// that way. False if what was asked cannot be done.
bool steer(Controls &controls, const View &view, const Click &click);

} // namespace sobremesa::minesquad
