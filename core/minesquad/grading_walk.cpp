#include "core/minesquad/grading_walk.h"

#include "core/minesquad/puzzle.h"

#include <cstdint>
#include <vector>

namespace sobremesa::minesquad {
namespace {

/// The unknown cells around a number, each as its bit in a pattern that repeats every 8 × 8 cells.
struct Surroundings {
    Cell number;
    std::uint64_t safe = 0;
    std::uint64_t mines = 0;

    static std::uint64_t bitOf(Cell cell)
    {
        return std::uint64_t{1} << (cell.y % 8 * 8 + cell.x % 8);
    }

    /// Whether, outside the cells that they share, this has only mines and the other none. That is
    /// when the difference of the two numbers settles those cells, and two can prove nothing else.
    [[nodiscard]] bool outweighs(const Surroundings &other) const
    {
        return (safe & ~other.safe) == 0 && (other.mines & ~mines) == 0;
    }
};

} // namespace

GradingWalk::Site::Site(const Layout &layout)
    : ground(CellSet::where([&](Cell cell) { return layout.terrain[cell] == Terrain::Ground; }))
{
    start.flip(layout.start);
}

GradingWalk::GradingWalk(const Site &site, const CellSet &mines)
    : m_mines(mines), m_unknown(site.ground - site.start.withAround()), m_entered(site.start)
{
    for (goOnBySingles(site.ground); mines - m_entered != CellSet(); goOnBySingles(site.ground)) {
        ++m_grading.stalls;
        m_grading.isDoubtful = m_grading.isDoubtful || (mines & m_unknown) == CellSet();
        if (reasonFromPairs())
            continue;
        ++m_grading.deepStalls;
        if (!reasonDeeply())
            break;
    }
    m_grading.minesLeft = (mines - m_entered).size();
}

/// A number settles its unknown cells when they are all safe or all mines.
void GradingWalk::goOnBySingles(const CellSet &ground)
{
    const CellSet zeros = ground - m_mines.withAround();
    for (bool goesOn = true; goesOn;) {
        m_read = (m_entered - m_mines) | ((m_entered & zeros).withAround() & ground);
        const CellSet mixed =
            (m_unknown & m_mines).withAround() & (m_unknown - m_mines).withAround();
        const CellSet unknown = m_unknown - (m_read - mixed).withAround();
        const CellSet entered = m_entered.withSteps() & (ground - unknown);
        goesOn = entered != m_entered || unknown != m_unknown;
        m_unknown = unknown;
        m_entered = entered;
    }
}

bool GradingWalk::reasonFromPairs()
{
    std::vector<Surroundings> open;
    openNumbers().forEach([&](Cell number) {
        Surroundings &around = open.emplace_back(Surroundings{number});
        forEachAround(number, [&](Cell cell) {
            if (m_unknown.has(cell))
                (m_mines.has(cell) ? around.mines : around.safe) |= Surroundings::bitOf(cell);
        });
    });
    const CellSet before = m_unknown;
    const auto settle = [this](Cell number, Cell other) {
        forEachAround(number, [&](Cell cell) {
            if (m_unknown.has(cell) && distance(cell, other) > 1)
                m_unknown.flip(cell);
        });
    };
    for (auto one = open.begin(); one != open.end(); ++one) {
        for (auto two = one + 1; two != open.end() && two->number.y <= one->number.y + 2; ++two) {
            if (distance(one->number, two->number) <= 2 &&
                (one->outweighs(*two) || two->outweighs(*one))) {
                settle(one->number, two->number);
                settle(two->number, one->number);
            }
        }
    }
    return m_unknown != before;
}

bool GradingWalk::reasonDeeply()
{
    const CellSet numbers = openNumbers();
    Puzzle puzzle{.count = Puzzle::Count{m_unknown.size(), (m_unknown & m_mines).size()}};
    numbers.forEach([&](Cell number) {
        Puzzle::Clue &clue = puzzle.clues.emplace_back(Puzzle::Clue{number});
        forEachAround(number, [&](Cell cell) {
            if (m_unknown.has(cell)) {
                clue.cells.push_back(cell);
                clue.mines += m_mines.has(cell) ? 1 : 0;
            }
        });
    });
    const Puzzle::Solution solution = puzzle.solve();
    m_grading.isDoubtful = m_grading.isDoubtful || !solution.isComplete;
    const CellSet before = m_unknown;
    if (solution.ofTheRest != Fact::Unknown)
        m_unknown = m_unknown & numbers.withAround();
    for (const auto &[cell, fact] : solution.facts) {
        if (fact != Fact::Unknown)
            m_unknown.flip(cell);
    }
    return m_unknown != before;
}

} // namespace sobremesa::minesquad
