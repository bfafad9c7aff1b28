#include "ui/minesquad/steering.h"

#include "ui/minesquad/art.h"

#include <cmath>

namespace sobremesa::minesquad {
namespace {

bool isOnAnEnemy(const View &view, QPointF place)
{
    return std::ranges::any_of(view.enemies, [&](const Enemy &enemy) {
        const QPointF off = placeOf(enemy.walker, 0) - place;
        return enemy.lives > 0 && std::max(std::abs(off.x()), std::abs(off.y())) <= 0.5;
    });
}

Direction nearestDirection(QPointF way)
{
    if (std::abs(way.x()) > std::abs(way.y()))
        return way.x() < 0 ? Direction::Left : Direction::Right;
    return way.y() < 0 ? Direction::Up : Direction::Down;
}

} // namespace

bool steer(Controls &controls, const View &view, const Click &click)
{
    const Cell cell{qRound(click.place.x()), qRound(click.place.y())};
    const bool isLeft = click.button == Qt::LeftButton;
    if (click.button == Qt::MiddleButton || (isLeft && isOnAnEnemy(view, click.place))) {
        const QPointF way = click.place - placeOf(view.sapper.destination());
        controls.perform({Action::Kind::Turn, nearestDirection(way)});
        controls.perform({Action::Kind::Fire});
        return true;
    }
    if (!cell.isInside() || (!isLeft && click.button != Qt::RightButton) ||
        (click.isSecond && !view.isPlainlySafe(cell)))
        return true;
    const Trip trip = isLeft ? Trip::to(cell) : Trip::toPlant(cell);
    controls.setOffOn(trip);
    return trip.isPossible(view) || (isLeft && cell == view.sapper.destination());
}

} // namespace sobremesa::minesquad
