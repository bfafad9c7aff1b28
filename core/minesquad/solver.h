#pragma once

#include "core/minesquad/terrain.h"

namespace sobremesa::minesquad {

enum class Fact : std::uint8_t { Unknown, Safe, Mine };

struct Deduction {
    std::vector<Cell> safe;
    std::vector<Cell> mines;
    /// The numbers that prove it. None, when the count of mines does.
    std::vector<Cell> reasons;
};

/// Minesweeper logic. It is given only what a player sees, and holds no field to peek at.
class Solver
{
public:
    Solver(const Layout &layout, int mineCount);

    [[nodiscard]] Fact fact(Cell cell) const { return m_facts[cell]; }
    [[nodiscard]] int unprovenMines() const { return m_unprovenMines; }

    void learn(Cell cell, Fact fact);
    void learnNumber(Cell cell, int number);
    void learn(const Deduction &deduction);

    /// Something new that follows from one number, from two that overlap, or from the count of
    /// mines, tried in that order.
    std::optional<Deduction> deduce();

private:
    /// The unknown cells around a number, and how many mines are among them.
    struct Clue {
        Cell cell;
        std::vector<Cell> unknown;
        int mines = 0;
    };

    [[nodiscard]] Clue clueAt(Cell cell) const;
    [[nodiscard]] std::optional<Deduction> fromCount() const;
    static std::optional<Deduction> fromPair(const Clue &fuller, const Clue &other);

    Grid<Fact> m_facts;
    Grid<int> m_numbers{-1};
    std::vector<Cell> m_openNumbers;
    int m_unprovenMines;
};

/// How many of the eight cells around were laid with a mine.
int numberAt(const Grid<bool> &mines, Cell cell);

/// Whether a sapper with Expert's clues, who steps only on ground proven safe and crosses no
/// obstacle, can prove every mine, stand beside it and mark it.
bool isGuessFree(const Layout &layout, const Grid<bool> &mines);

} // namespace sobremesa::minesquad
