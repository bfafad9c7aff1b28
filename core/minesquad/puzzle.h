#pragma once

#include "core/minesquad/grid.h"

#include <optional>
#include <vector>

namespace sobremesa::minesquad {

enum class Fact : std::uint8_t { Unknown, Safe, Mine };

/// What is still open, as the numbers have it, for reasoning from many at once.
struct Puzzle {
    /// So many of the unknown cells around a number hold a mine.
    struct Clue {
        Cell number;
        std::vector<Cell> cells;
        int mines = 0;
    };

    struct Count {
        int cells = 0; ///< All that are unknown, beside a number or not.
        int mines = 0;
    };

    struct Solution {
        /// Of the cells of the clues.
        std::vector<std::pair<Cell, Fact>> facts;
        Fact ofTheRest = Fact::Unknown;
        /// False if some clues had too many ways to try, so that more may follow.
        bool isComplete = true;

        [[nodiscard]] Fact of(Cell cell) const;
    };

    std::vector<Clue> clues;
    std::optional<Count> count;

    /// What holds in every way of laying the mines.
    [[nodiscard]] Solution solve() const;
    /// A part that proves as much of that cell, and has no clue to spare, nor the count.
    [[nodiscard]] Puzzle leastThatProves(Cell cell) const;
};

} // namespace sobremesa::minesquad
