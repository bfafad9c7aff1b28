#include "ui/monopolio/dice_art.h"

#include "ui/common/theme.h"
#include "ui/monopolio/art.h"

#include <cmath>

namespace sobremesa::monopolio {
namespace {

// Three in a row, and then the rent die's own place.
constexpr std::array dicePlaces{-1.45, -0.5, 0.45, 1.45};
constexpr std::array diceSpins{-400.0, 310.0, -280.0, -360.0};
constexpr int rentPlace = 3;

} // namespace

bool DiceArt::showsRentDie() const
{
    return scene.turn && scene.turn->rentDie > 0 && scene.beat >= Beat::RentDie;
}

QStringList DiceArt::spoken() const
{
    if (scene.deeds)
        return {tr("Dice: %1, %2 and %3").arg(scene.dice[0]).arg(scene.dice[1]).arg(scene.dice[2])};
    if (!scene.turn)
        return {};
    QStringList said{tr("Dice: %1 and %2").arg(scene.turn->die1).arg(scene.turn->die2)};
    if (showsRentDie())
        said << tr("Rent die: %1").arg(scene.turn->rentDie);
    return said;
}

void DiceArt::paintOne(QPainter &painter, int place, int face, bool isForRent, Beat beat) const
{
    const art::DieKind kind = isForRent ? art::DieKind::Rent : art::DieKind::Move;
    // It comes to rest before its beat ends, so that it can be read.
    const qreal left = scene.beat == beat ? std::max(1 - scene.progress / 0.7, 0.0) : 0;
    QRectF rect = squareAround(centre + QPointF(dicePlaces[place] * unit, 0), 0.78 * unit);
    if (isMotionReduced) {
        painter.setOpacity(1 - left);
        art::die(painter, rect, face, kind);
        painter.setOpacity(1);
        return;
    }
    rect.translate(-0.7 * unit * left * left, -0.45 * unit * left * std::abs(std::sin(left * 8)));
    art::die(painter, rect, (face - 1 + static_cast<int>(left * 6) * 5) % Dice::faces + 1, kind,
             diceSpins[place] * left * left);
}

void DiceArt::paint(QPainter &painter, int spareDie) const
{
    const QRectF socket =
        squareAround(centre + QPointF(dicePlaces[rentPlace] * unit, 0), 0.96 * unit);
    drawPanel(painter, socket, 0.2 * unit, QColor(0, 0, 0, 60),
              QPen(paint::gold, unit / 60, Qt::DashLine));
    const bool isEmpty = scene.deeds ? spareDie == 0 : !showsRentDie();
    if (isEmpty || scene.beat == Beat::Throw || scene.beat == Beat::RentDie) {
        drawLine(painter, socket.adjusted(0.1 * unit, 0, -0.1 * unit, 0), tr("Rent"),
                 {0.18 * unit, paint::sand});
    }
    const auto paintPair = [&](int first, int second) {
        paintOne(painter, 0, first, false, Beat::Throw);
        paintOne(painter, 1, second, false, Beat::Throw);
    };
    if (!scene.deeds) {
        const Turn turn = scene.turn.value_or(Turn{.die1 = 1, .die2 = 1});
        paintPair(turn.die1, turn.die2);
        if (showsRentDie())
            paintOne(painter, rentPlace, turn.rentDie, true, Beat::RentDie);
    } else if (spareDie == 0) {
        paintPair(scene.dice[0], scene.dice[1]);
        paintOne(painter, 2, scene.dice[2], false, Beat::Throw);
    } else {
        std::apply(paintPair, negocios::movingDice(scene.dice, spareDie));
        paintOne(painter, rentPlace, spareDie, true, Beat::Throw);
    }
}

} // namespace sobremesa::monopolio
