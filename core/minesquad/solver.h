#pragma once

#include "core/minesquad/puzzle.h"
#include "core/minesquad/terrain.h"

namespace sobremesa::minesquad {

struct Deduction {
    std::vector<Cell> safe;
    std::vector<Cell> mines;
    /// The numbers that prove it. None, when the count of mines does.
    std::vector<Cell> reasons;
    bool alsoUsesCount = false;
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

    /// Learns, and returns, all that follows in one step from single numbers; failing that, from
    /// two that overlap; failing that, from the count of mines.
    std::vector<Deduction> deduce();
    /// From all the numbers and the count at once, each with none to spare among its reasons.
    std::vector<Deduction> deduceDeeply();

private:
    /// How many cells around a number are unknown, and how many mines are among them.
    struct Clue {
        Cell cell;
        int unknown = 0;
        int mines = 0;
    };

    [[nodiscard]] Clue clueAt(Cell cell) const;
    [[nodiscard]] std::vector<Cell> unknownAround(Cell cell) const;
    [[nodiscard]] Puzzle puzzle() const;
    void reconsider(Cell number);
    std::vector<Deduction> learnt(std::vector<Deduction> found);
    std::vector<Deduction> fromSingles();
    std::vector<Deduction> fromPairs();
    [[nodiscard]] std::optional<Deduction> fromPair(Clue fuller, Clue other) const;
    [[nodiscard]] std::vector<Deduction> fromCount() const;

    Grid<Fact> m_facts;
    Grid<int> m_numbers{-1};
    /// Only a number whose surroundings have changed can say something new, alone or in a pair.
    std::vector<Cell> m_toTryAlone;
    std::vector<Cell> m_toTryInPairs;
    Grid<bool> m_isToTry; ///< In m_toTryAlone.
    int m_unknownCells = 0;
    int m_unprovenMines;
};

/// How many of the eight cells around were laid with a mine.
int numberAt(const Grid<bool> &mines, Cell cell);

/// Whether a sapper with Expert's clues, who steps only on ground proven safe and crosses no
/// obstacle, can prove every mine, stand beside it and mark it.
bool isGuessFree(const Layout &layout, const Grid<bool> &mines);

} // namespace sobremesa::minesquad
