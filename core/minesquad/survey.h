#pragma once

#include "core/minesquad/solver.h"
#include "core/minesquad/view.h"

namespace sobremesa::minesquad {

/// What a careful player can work out from the view. Hints and the autoplayer both rest on it.
class Survey
{
public:
    /// The numbers that a fact follows from, and whether it also takes the count of mines.
    struct Proof {
        std::vector<Cell> numbers;
        bool usesCount = false;
        /// Those of its last step. The others prove what that step takes as known.
        std::vector<Cell> lastStep;
    };

    /// The view must outlive it.
    explicit Survey(const View &view);

    /// Takes in what has changed within the sapper's sight. To be called at every cell and turn.
    void lookAround();
    /// For when no number and no two lead on: reasons from all at once. False if nothing follows.
    bool thinkHarder();

    [[nodiscard]] Fact factOf(Cell cell) const { return m_solver.fact(cell); }
    [[nodiscard]] bool canTread(Cell cell) const;
    [[nodiscard]] bool needsBeacon(Cell cell) const;
    /// Whether standing there would show a number that borders unknown ground.
    [[nodiscard]] bool tellsMore(Cell cell) const;
    [[nodiscard]] Proof proofOf(Cell cell) const;

private:
    static constexpr int seen = -1;

    void read(Cell cell);
    void reason();
    bool takeIn(std::vector<Deduction> found);
    [[nodiscard]] bool isWorthReading(Cell cell) const;
    [[nodiscard]] bool isClearedByStart(Cell cell) const;

    const View &m_view;
    Solver m_solver;
    /// Each deduction in turn, and for each cell the first that settled it.
    std::vector<Deduction> m_deductions;
    Grid<int> m_settledBy{seen};
    Grid<int> m_round{0}; ///< In which round of deductions; 0 for what was seen.
    int m_rounds = 0;
};

} // namespace sobremesa::minesquad
