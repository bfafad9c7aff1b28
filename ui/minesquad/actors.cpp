#include "ui/minesquad/actors.h"

#include <cmath>

namespace sobremesa::minesquad {
namespace {

/// Two of the four frames to a cell, so that the feet keep to the ground at any speed.
int strideOf(const Walker &walker)
{
    if (!walker.isWalking())
        return 0;
    const int foot = (walker.cell.x + walker.cell.y) % 2;
    return (2 * foot + 1 + 2 * walker.ticksWalked / walker.stepTicks) % 4;
}

void paintMark(Canvas &canvas, Cell cell)
{
    const Tile &tile = canvas.view.tiles[cell];
    if (tile.mark == Mark::Beacon) {
        canvas.draw({"beacon", canvas.beat(20, 2)}, placeOf(cell));
    } else if (tile.mark == Mark::WrongBeacon) {
        canvas.draw({"beacon_wrong"}, placeOf(cell));
        canvas.tag(cell);
    } else if (tile.uncovered && tile.mark == Mark::None) {
        canvas.draw({"mine"}, placeOf(cell));
    }
}

/// An enemy who comes right up to the sapper stands to one side, so that both are seen.
QPointF besideTheSapper(const Canvas &canvas, QPointF place)
{
    constexpr qreal apart = 0.55;
    const QPointF off = place - placeOf(canvas.view.sapper, canvas.fraction());
    const qreal overlap = apart - std::max(std::abs(off.x()), std::abs(off.y()));
    return place + QPointF(off.x() > 0 ? 1 : -1, 0) * std::max(overlap, 0.0);
}

} // namespace

void Actors::paint(QPainter &painter, const Frame &frame)
{
    Canvas canvas(painter, frame, m_sheets);
    paintMarks(canvas);
    m_pointers.paintOnTheGround(canvas);
    paintSapper(canvas);
    // After the sapper, who would hide the soldier that is doing the harm.
    paintEnemies(canvas);
    m_pointers.paintOverAll(canvas);
    m_effects.paint(canvas);
}

void Actors::paintMarks(Canvas &canvas) const
{
    const View &view = canvas.view;
    const QRect sight = canvas.cells();
    for (int y = sight.top(); y <= sight.bottom(); ++y) {
        for (int x = sight.left(); x <= sight.right(); ++x)
            paintMark(canvas, {x, y});
    }
    for (const Cell cell : m_revealed)
        canvas.draw({"mine"}, placeOf(cell));
    for (const auto &[prize, cell] : view.pickUps) {
        canvas.draw(spriteOf(prize, canvas.beat(10, 4)), placeOf(cell));
        canvas.tag(cell);
    }
    if (m_goal)
        canvas.outline(Outline::Goal, *m_goal);
}

void Actors::paintEnemies(Canvas &canvas)
{
    const View &view = canvas.view;
    for (const Enemy &enemy : view.enemies) {
        if (enemy.lives > 0) {
            canvas.draw(spriteOf(frontOf(view.options.level), enemy.gait, enemy.walker.facing,
                                 static_cast<int>(canvas.frame.time) / 8 % 4),
                        besideTheSapper(canvas, placeOf(enemy.walker, canvas.fraction())));
        }
    }
    for (Walker shot : view.shots) {
        shot.step(shot.facing, view.tuning.bulletTicks);
        canvas.draw({"bullet"}, placeOf(shot, canvas.fraction()));
    }
}

void Actors::paintSapper(Canvas &canvas)
{
    const View &view = canvas.view;
    const Walker &sapper = view.sapper;
    // During a step, a beacon would go on the cell after the one being entered.
    const Cell faced = sapper.cell.towards(sapper.facing, sapper.isWalking() ? 2 : 1);
    if (view.status == Status::Playing)
        canvas.outline(Outline::Faced, faced);

    const QPointF place = placeOf(sapper, canvas.fraction());
    const bool isFaint =
        view.grace > 0 && view.status == Status::Playing && canvas.beat(12, 2) == 0;
    canvas.draw(spriteOf(view.options.sapper, sapper.facing, strideOf(sapper)), place,
                isFaint ? 0.55 : 1);
    if (view.shield > 0) {
        const bool warns = view.shield <= shieldWarningTicks && canvas.beat(15, 2) == 0;
        canvas.draw({.sheet = "aura", .column = warns ? 1 : 0, .side = 24}, place);
    }
    if (!sapper.isWalking())
        canvas.tag(sapper.cell);
}

} // namespace sobremesa::minesquad
