#pragma once

#include "core/minesquad/cell_set.h"
#include "core/minesquad/grade.h"

namespace sobremesa::minesquad {

/// The walk that grades a field. The generator takes hundreds for each, so unlike the Solver it
/// looks at the mines, to tell without counting which numbers prove something.
class GradingWalk
{
public:
    /// A map with nothing laid on it.
    struct Site {
        explicit Site(const Layout &layout);

        CellSet ground;
        CellSet start;
    };

    GradingWalk(const Site &site, const CellSet &mines);

    [[nodiscard]] const Grading &grading() const { return m_grading; }

private:
    void goOnBySingles(const CellSet &ground);
    bool reasonFromPairs();
    bool reasonDeeply();
    [[nodiscard]] CellSet openNumbers() const { return m_read & m_unknown.withAround(); }

    CellSet m_mines;
    CellSet m_unknown;
    CellSet m_entered; ///< Trodden, or marked.
    CellSet m_read;
    Grading m_grading;
};

} // namespace sobremesa::minesquad
