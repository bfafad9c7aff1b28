#pragma once

#include "core/minesquad/events.h"
#include "core/minesquad/input.h"
#include "core/minesquad/inquest.h"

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
    std::optional<Slip> latestSlip;

    bool operator==(const State &) const = default;
};

} // namespace sobremesa::minesquad
