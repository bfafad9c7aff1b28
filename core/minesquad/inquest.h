#pragma once

#include "core/minesquad/survey.h"

namespace sobremesa::minesquad {

/// A step onto a mine, or a beacon where there was none, with what was in sight before it.
struct Slip {
    int tick = 0;
    Cell cell;
    Grid<Tile> tiles;

    bool operator==(const Slip &) const = default;
};

/// What could have been proven when a level was lost.
struct Inquest {
    std::vector<Cell> safe;   ///< Other than what was plain to see.
    std::vector<Cell> mines;  ///< Those not yet marked.
    std::optional<Cell> slip; ///< If one ended the level.
    Fact ofSlip = Fact::Unknown;
    std::vector<Cell> proof; ///< The numbers that proved that.

    static Inquest on(const View &lost, const std::optional<Slip> &latest);

    bool operator==(const Inquest &) const = default;
};

} // namespace sobremesa::minesquad
