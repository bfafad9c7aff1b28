#include "core/minesquad/autoplayer.h"

#include "core/minesquad/enemies.h"

#include <queue>

namespace sobremesa::minesquad {
namespace {

// Unless it is on edge and an enemy is near, it takes about as long over these as a quick person
// does.
constexpr int ticksToTurn = 8;
constexpr int ticksToPlant = 20;
constexpr int ticksToLookAgain = 4;

constexpr int foresightTicks = 30;
constexpr int shootingRange = 4;

int blocksBetween(Cell a, Cell b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// With no pause at all it is hardly ever touched, and tells nothing of how hard a level is. It
/// always plays so under version 1, whose answers are released.
bool isOnEdge(const View &view)
{
    return view.options.rulesVersion == 1 || 2 * view.energy <= fullEnergy(view.options.difficulty);
}

bool isInLineOfFire(const View &view, Direction direction, const Walker &enemy)
{
    for (int steps = 1; steps <= shootingRange; ++steps) {
        const Cell cell = view.sapper.cell.towards(direction, steps);
        if (!view.layout.isPassable(cell))
            return false;
        // One that is only crossing the line would be gone when the bullet came.
        if (cell == enemy.destination() && enemy.touches(Walker{cell}))
            return true;
    }
    return false;
}

} // namespace

Autoplayer::Autoplayer(const View &view) : m_view(view), m_survey(view) {}

Input Autoplayer::decide()
{
    if (m_view.sapper.isWalking() ||
        (m_view.tick < m_restUntil && !(isOnEdge(m_view) && isThreatened())))
        return {};
    m_survey.lookAround();
    if (const auto direction = aim()) {
        const bool isAimed = *direction == m_view.sapper.facing;
        return {.action =
                    isAimed ? Action{Action::Kind::Fire} : Action{Action::Kind::Turn, *direction}};
    }
    Move wanted = towardsGoal();
    while (!wanted.direction && m_survey.thinkHarder())
        wanted = towardsGoal();
    return carryOut(isThreatened() && !wanted.plants ? safest(wanted) : wanted);
}

Input Autoplayer::carryOut(Move move)
{
    if (!move.direction) {
        m_restUntil = m_view.tick + ticksToLookAgain;
        return {};
    }
    if (*move.direction != m_view.sapper.facing) {
        m_restUntil = m_view.tick + ticksToTurn;
        return {.action = Action{Action::Kind::Turn, *move.direction}};
    }
    if (!move.plants)
        return {.action = Action{Action::Kind::Press, *move.direction}};
    m_restUntil = m_view.tick + ticksToPlant;
    return {.action = Action{Action::Kind::Beacon}};
}

/// Bullets are few and enemies return, so it shoots only at chasers that it can finish.
std::optional<Direction> Autoplayer::aim() const
{
    const auto flying = static_cast<int>(m_view.shots.size());
    for (const Enemy &enemy : m_view.enemies) {
        if (enemy.gait != Gait::Chaser || m_view.shield > 0 || enemy.lives <= flying ||
            enemy.lives > m_view.bullets + flying)
            continue;
        for (const Direction direction : directions) {
            if (isInLineOfFire(m_view, direction, enemy.walker))
                return direction;
        }
    }
    return std::nullopt;
}

bool Autoplayer::isWanted(const PickUp &pickUp, int cost) const
{
    const int missing = fullEnergy(m_view.options.difficulty) - m_view.energy;
    switch (pickUp.prize) {
    case Prize::ExtraLife:
        return missing >= m_view.energy;
    case Prize::Shield:
    case Prize::Ammunition:
        return !m_view.enemies.empty() && cost <= 6;
    case Prize::BeaconPack:
        return m_view.beacons < m_view.minesLeft;
    default:
        return cost <= 3 + 2 * missing;
    }
}

/// What it costs, in steps, to pass each cell near an enemy.
Grid<int> Autoplayer::dangers() const
{
    constexpr int reach = 3;
    Grid<int> costs;
    for (const Enemy &enemy : m_view.enemies) {
        const Cell centre = enemy.walker.destination();
        if (enemy.lives == 0 || m_view.shield > ticksPerSecond ||
            distance(centre, m_view.sapper.cell) > 2 * reach)
            continue;
        const int radius = enemy.gait == Gait::Chaser ? reach : 1;
        for (int y = centre.y - radius; y <= centre.y + radius; ++y) {
            for (int x = centre.x - radius; x <= centre.x + radius; ++x) {
                if (const Cell cell{x, y}; cell.isInside())
                    costs[cell] += 3 * std::max(radius + 1 - blocksBetween(cell, centre), 0);
            }
        }
    }
    return costs;
}

/// Dijkstra's search over proven ground, for the nearest thing that is worth doing.
Autoplayer::Move Autoplayer::towardsGoal() const
{
    const Cell here = m_view.sapper.cell;
    for (const Direction direction : directions) {
        if (m_survey.needsBeacon(here.towards(direction)) && m_view.beacons > 0)
            return {direction, true};
    }
    const auto isGoal = [&](Cell cell, int cost) {
        const auto pickUp = std::ranges::find(m_view.pickUps, cell, &PickUp::cell);
        return (pickUp != m_view.pickUps.end() && isWanted(*pickUp, cost)) ||
               m_survey.tellsMore(cell) || std::ranges::any_of(directions, [&](Direction side) {
                   return m_view.beacons > 0 && m_survey.needsBeacon(cell.towards(side));
               });
    };
    const Grid<int> extra = dangers();
    Grid<std::optional<Direction>> firstSteps;
    // The order of discovery breaks ties, the same way in every standard library.
    std::vector<Cell> found{here};
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>
        queue;
    for (queue.emplace(0, 0); !queue.empty();) {
        const auto [cost, index] = queue.top();
        queue.pop();
        const Cell from = found[index];
        if (from != here && isGoal(from, cost))
            return {firstSteps[from]};
        for (int turn = 0; turn < 4; ++turn) {
            const Direction direction =
                directions[(static_cast<int>(m_view.sapper.facing) + turn) % 4];
            const Cell cell = from.towards(direction);
            if (cell == here || !m_survey.canTread(cell) || firstSteps[cell])
                continue;
            firstSteps[cell] = firstSteps[from].value_or(direction);
            queue.emplace(cost + 1 + extra[cell], static_cast<int>(found.size()));
            found.push_back(cell);
        }
    }
    return {};
}

bool Autoplayer::isThreatened() const
{
    return m_view.shield < foresightTicks &&
           std::ranges::any_of(m_view.enemies, [&](const Enemy &enemy) {
               return enemy.lives > 0 &&
                      blocksBetween(enemy.walker.destination(), m_view.sapper.cell) <= 2;
           });
}

/// Plays the enemies ahead by their own rules, up to foresightTicks.
int Autoplayer::ticksUntouched(std::optional<Direction> step)
{
    View future = m_view;
    future.shield = future.grace = 0;
    for (Enemy &enemy : future.enemies) {
        if (distance(enemy.walker.cell, future.sapper.cell) > 4)
            enemy = {.returnsAt = longestLevelTicks};
    }
    if (step)
        future.sapper.step(*step, future.tuning.stepTicks + 1);
    Events events;
    int ticks = 0;
    for (; ticks < foresightTicks && events.empty(); ++ticks) {
        ++future.tick;
        future.sapper.advance();
        detail::advanceEnemies(future, m_guesses, events);
    }
    return events.empty() ? foresightTicks : ticks - 1;
}

Autoplayer::Move Autoplayer::safest(Move wanted)
{
    Move best = wanted;
    int longest = ticksUntouched(wanted.direction);
    const auto consider = [&](std::optional<Direction> step) {
        if (longest == foresightTicks || step == wanted.direction)
            return;
        if (const int ticks = ticksUntouched(step); ticks > longest) {
            longest = ticks;
            best = {step};
        }
    };
    // While a hit still protects, the way out is straight through.
    if (m_view.grace > foresightTicks)
        return wanted;
    consider(std::nullopt);
    for (const Direction direction : directions) {
        if (m_survey.canTread(m_view.sapper.cell.towards(direction)))
            consider(direction);
    }
    return best;
}

} // namespace sobremesa::minesquad
