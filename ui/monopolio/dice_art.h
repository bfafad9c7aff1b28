#pragma once

#include "ui/monopolio/turn_animation.h"

#include <QCoreApplication>
#include <QPainter>

namespace sobremesa::monopolio {

/// The dice in the middle of the board.
struct DiceArt {
    Q_DECLARE_TR_FUNCTIONS(DiceArt)

public:
    const Scene &scene;
    QPointF centre;
    qreal unit = 1;
    bool isMotionReduced = false;

    /// In Negocios, the die with the face `spareDie` is set apart, if there is one.
    void paint(QPainter &painter, int spareDie) const;
    [[nodiscard]] QStringList spoken() const;

private:
    [[nodiscard]] bool showsRentDie() const;
    void paintOne(QPainter &painter, int place, int face, bool isForRent, Beat beat) const;
};

} // namespace sobremesa::monopolio
