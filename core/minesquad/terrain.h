#pragma once

#include "core/minesquad/campaign.h"
#include "core/minesquad/grid.h"

#include <optional>
#include <vector>

namespace sobremesa::minesquad {

enum class Terrain : std::uint8_t { Ground, Scenery, Obstacle };

constexpr int mostEnemies = 40;
constexpr int mostWaypoints = 32;

struct Patrol {
    Gait gait = Gait::Wanderer;
    std::vector<Cell> path; ///< Walked back and forth. Its first cell is the post.

    bool operator==(const Patrol &) const = default;
};

/// What a level's designer decides.
struct Layout {
    Grid<Terrain> terrain;
    Cell start;
    std::vector<Patrol> patrols;

    [[nodiscard]] bool is(Terrain kind, Cell cell) const
    {
        return cell.isInside() && terrain[cell] == kind;
    }
    [[nodiscard]] bool isPassable(Cell cell) const
    {
        return cell.isInside() && terrain[cell] != Terrain::Scenery;
    }

    /// The ground that can be reached from the start without crossing an obstacle, row by row.
    [[nodiscard]] std::vector<Cell> reachableGround() const;

    /// Throws an Error that names what is wrong, and where.
    void validate() const;

    bool operator==(const Layout &) const = default;
};

constexpr int unreached = -1;

/// How many steps each cell is from `origin` over the cells that `canEnter` allows.
/// The search stops early once it has come to `wanted`.
template <typename CanEnter>
Grid<int> stepsFrom(Cell origin, const CanEnter &canEnter, std::optional<Cell> wanted = {})
{
    Grid<int> steps(unreached);
    steps[origin] = 0;
    std::vector<Cell> queue{origin};
    for (std::size_t next = 0; next < queue.size() && queue[next] != wanted; ++next) {
        const Cell from = queue[next];
        for (const Direction direction : directions) {
            const Cell cell = from.towards(direction);
            if (cell.isInside() && steps[cell] == unreached && canEnter(cell)) {
                steps[cell] = steps[from] + 1;
                queue.push_back(cell);
            }
        }
    }
    return steps;
}

/// Towards the origin of stepsFrom(), if there is a way and a step to take.
inline std::optional<Direction> stepNearer(const Grid<int> &steps, Cell from)
{
    for (const Direction direction : directions) {
        const Cell cell = from.towards(direction);
        if (steps[from] > 0 && cell.isInside() && steps[cell] == steps[from] - 1)
            return direction;
    }
    return std::nullopt;
}

/// The first step of a shortest way, if there is a way and a step to take.
template <typename CanEnter>
std::optional<Direction> firstStep(Cell from, Cell to, const CanEnter &canEnter)
{
    const auto allowed = [&](Cell cell) { return cell == from || canEnter(cell); };
    return stepNearer(stepsFrom(to, allowed, from), from);
}

} // namespace sobremesa::minesquad
