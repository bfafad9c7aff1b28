#pragma once

#include "core/minesquad/terrain.h"

namespace sobremesa::minesquad {

constexpr int highestGrade = 3;

constexpr int gradeOfLevel(int level)
{
    return static_cast<int>(frontOf(level)) + 1;
}

/// How a field goes for a sapper with Expert's clues, who steps only on proven ground, and draws
/// each conclusion from as few numbers as will do.
struct Grading {
    /// Moments at which no single number proves anything, and those at which no two do.
    int stalls = 0;
    int deepStalls = 0;
    /// Those that would take a guess.
    int minesLeft = 0;
    /// A stall was too wide to reason out in full, or came with every mine proven.
    bool isDoubtful = false;

    /// 0 if it is of that grade, and otherwise more the further it is from it.
    [[nodiscard]] int distanceFrom(int grade) const;
    /// 0 for none.
    [[nodiscard]] int grade() const;

    bool operator==(const Grading &) const = default;
};

Grading gradingOf(const Layout &layout, const Grid<bool> &mines);

} // namespace sobremesa::minesquad
