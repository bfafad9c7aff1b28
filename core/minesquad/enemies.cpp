#include "core/minesquad/enemies.h"

#include "core/minesquad/sapper.h"

namespace sobremesa::minesquad::detail {
namespace {

Species speciesIn(const View &view, Gait gait)
{
    return speciesOf(frontOf(view.options.level), gait);
}

Enemy atPost(const View &view, const Patrol &patrol)
{
    return {.gait = patrol.gait,
            .walker = {patrol.path.front()},
            .lives = speciesIn(view, patrol.gait).lives};
}

/// Along the path to its end, and back the same way.
Cell waypoint(const Patrol &patrol, int leg)
{
    const int last = static_cast<int>(patrol.path.size()) - 1;
    const int place = last == 0 ? 0 : leg % (2 * last);
    return patrol.path[place <= last ? place : 2 * last - place];
}

std::optional<Direction> towards(const Layout &layout, Cell from, Cell to, Ways *ways)
{
    if (ways != nullptr)
        return ways->firstStep(layout, from, to);
    // Most ways are a free straight line, which needs no search.
    for (const Direction direction : directions) {
        const int length = distance(from, to);
        if (length == 0 || from.towards(direction, length) != to)
            continue;
        int free = 0;
        while (free < length && layout.isPassable(from.towards(direction, free + 1)))
            ++free;
        if (free == length)
            return direction;
    }
    return firstStep(from, to, [&](Cell cell) { return layout.isPassable(cell); });
}

Cell nextWaypoint(const Patrol &patrol, Enemy &enemy)
{
    const Cell present = waypoint(patrol, enemy.leg);
    return enemy.walker.cell == present ? waypoint(patrol, ++enemy.leg) : present;
}

/// Straight on is likelier than a turn, which looks like going somewhere.
std::optional<Direction> atRandom(const Layout &layout, const Walker &walker, Random &luck)
{
    constexpr int oddsOfStraightOn = 3;
    std::array<Direction, directions.size() + 2 * (oddsOfStraightOn - 1)> open{};
    int count = 0;
    for (const Direction direction : directions) {
        std::fill_n(open.begin() + count, oddsOfStraightOn, direction);
        if (layout.is(Terrain::Ground, walker.cell.towards(direction)))
            count += direction == walker.facing ? oddsOfStraightOn : 1;
    }
    return count == 0 ? std::nullopt : std::optional(open[luck.below(count)]);
}

void chooseStep(const View &view, const Patrol &patrol, Enemy &enemy, Random &luck, Ways *ways)
{
    const Tuning &tuning = view.tuning;
    const Cell here = enemy.walker.cell;
    std::optional<Direction> direction;
    if (enemy.gait == Gait::Wanderer)
        direction = atRandom(view.layout, enemy.walker, luck);
    else if (enemy.gait == Gait::Chaser && distance(here, view.sapper.cell) <= tuning.huntCells)
        direction = towards(view.layout, here, view.sapper.cell, ways);
    else
        direction = towards(view.layout, here, nextWaypoint(patrol, enemy), ways);
    const std::array ticks{tuning.linerTicks, tuning.wandererTicks, tuning.chaserTicks};
    if (direction)
        enemy.walker.step(*direction, ticks[static_cast<int>(enemy.gait)]);
}

void returnIfDue(const View &view, const Patrol &patrol, Enemy &enemy)
{
    if (view.tick < enemy.returnsAt ||
        distance(patrol.path.front(), view.sapper.cell) < enemyClearance)
        return;
    enemy = atPost(view, patrol);
    enemy.scored = true;
}

bool hitEnemy(View &view, const Walker &shot, Events &events)
{
    const auto enemy = std::ranges::find_if(view.enemies, [&](const Enemy &candidate) {
        return candidate.lives > 0 && candidate.walker.touches(shot);
    });
    if (enemy == view.enemies.end())
        return false;
    EnemyHit hit{.where = enemy->walker.position(), .defeated = --enemy->lives == 0};
    if (hit.defeated) {
        hit.points = enemy->scored ? 0 : speciesIn(view, enemy->gait).points;
        enemy->returnsAt = view.tick + view.tuning.respawnTicks;
        view.score += hit.points;
    }
    events.emplace_back(hit);
    return true;
}

/// False once the bullet is spent.
bool fly(View &view, Walker &shot, Events &events)
{
    if (hitEnemy(view, shot, events))
        return false;
    if (!shot.isWalking() && !view.layout.isPassable(shot.ahead()))
        return false;
    shot.step(shot.facing, view.tuning.bulletTicks);
    shot.advance();
    return true;
}

} // namespace

void postEnemies(View &view)
{
    for (const Patrol &patrol : view.layout.patrols)
        view.enemies.push_back(atPost(view, patrol));
}

void advanceEnemies(View &view, Random &luck, Events &events, Ways *ways)
{
    for (std::size_t i = 0; i < view.enemies.size(); ++i) {
        Enemy &enemy = view.enemies[i];
        if (enemy.lives == 0) {
            returnIfDue(view, view.layout.patrols[i], enemy);
            continue;
        }
        // One with nowhere to go looks again a few times a second, not at every tick.
        constexpr int idleTicks = 10;
        if (enemy.walker.advance() || (!enemy.walker.isWalking() && view.tick % idleTicks == 1))
            chooseStep(view, view.layout.patrols[i], enemy, luck, ways);
        if (enemy.walker.touches(view.sapper))
            graze(view, enemyHarm, events);
    }
}

void advanceShots(View &view, Events &events)
{
    auto flying = view.shots.begin();
    for (Walker shot : view.shots) {
        if (fly(view, shot, events))
            *flying++ = shot;
    }
    view.shots.erase(flying, view.shots.end());
}

} // namespace sobremesa::minesquad::detail
