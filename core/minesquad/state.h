#pragma once

#include "core/minesquad/input.h"
#include "core/minesquad/view.h"

#include <variant>

namespace sobremesa::minesquad {

struct State {
    View view;
    Grid<bool> mines; ///< As laid.
    std::vector<Cell> safeGround;
    /// Items avoid the mines. With luck of their own, enemies cannot give those away.
    Random itemLuck;
    Random enemyLuck;

    std::optional<Direction> held;
    int heldTicks = 0;
    std::vector<Action> waiting; ///< Pressed during a step, to be done after it.

    bool operator==(const State &) const = default;
};

// Events.
struct Stepped {
    Cell cell;
};
struct BeaconPlanted {
    Cell cell;
    bool disarmed = false;
};
/// A beacon or a shot that could not be, and cost nothing.
struct Declined {
};
struct Exploded {
    Cell cell;
};
struct Harmed {
    int energy = 0;
};
struct Collected {
    PickUp pickUp;
    int points = 0;
};
struct Fired {
};
struct EnemyHit {
    Point where;
    bool defeated = false;
    int points = 0;
};
struct Ended {
    Status status = Status::Cleared;
};
using Event = std::variant<Stepped, BeaconPlanted, Declined, Exploded, Harmed, Collected, Fired,
                           EnemyHit, Ended>;

/// Few ticks have an event, so a plain list is as cheap a sink as any.
using Events = std::vector<Event>;

} // namespace sobremesa::minesquad
