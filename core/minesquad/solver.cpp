#include "core/minesquad/solver.h"

#include <utility>

namespace sobremesa::minesquad {
namespace {

/// Takes the steps of isGuessFree(), telling the solver what each one shows.
struct ProvingWalk {
    const Layout &layout;
    const Grid<bool> &mines;
    Solver solver;
    std::vector<Cell> beside{layout.start}; ///< Next to trodden ground, but not entered.
    Grid<bool> met{};
    int marked = 0;

    bool enterProvenCells()
    {
        bool entered = false;
        for (std::size_t i = 0; i < beside.size();) {
            const Cell cell = beside[i];
            if (solver.fact(cell) == Fact::Unknown) {
                ++i;
                continue;
            }
            beside[i] = beside.back();
            beside.pop_back();
            enter(cell);
            entered = true;
        }
        return entered;
    }

    void enter(Cell cell)
    {
        if (solver.fact(cell) == Fact::Mine)
            ++marked;
        else
            readNumbers(cell);
        for (const Direction direction : directions) {
            const Cell next = cell.towards(direction);
            if (layout.is(Terrain::Ground, next) && !met[next]) {
                met[next] = true;
                beside.push_back(next);
            }
        }
    }

    void readNumbers(Cell cell)
    {
        const int number = numberAt(mines, cell);
        solver.learnNumber(cell, number);
        for (const Cell around : Around(cell)) {
            if (number == 0 && layout.is(Terrain::Ground, around))
                solver.learnNumber(around, numberAt(mines, around));
        }
    }
};

} // namespace

Solver::Solver(const Layout &layout, int mineCount) : m_unprovenMines(mineCount)
{
    for (const Cell cell : allCells) {
        if (!layout.is(Terrain::Ground, cell) || distance(cell, layout.start) <= 1)
            m_facts[cell] = Fact::Safe;
        else
            ++m_unknownCells;
    }
}

void Solver::learn(Cell cell, Fact fact)
{
    if (m_facts[cell] != Fact::Unknown)
        return;
    m_facts[cell] = fact;
    --m_unknownCells;
    m_unprovenMines -= fact == Fact::Mine ? 1 : 0;
    forEachAround(cell, [this](Cell around) {
        if (m_numbers[around] >= 0)
            reconsider(around);
    });
}

void Solver::learnNumber(Cell cell, int number)
{
    learn(cell, Fact::Safe);
    if (std::exchange(m_numbers[cell], number) < 0)
        reconsider(cell);
}

void Solver::reconsider(Cell number)
{
    if (!std::exchange(m_isToTry[number], true))
        m_toTryAlone.push_back(number);
}

Solver::Clue Solver::clueAt(Cell cell) const
{
    Clue clue{.cell = cell, .mines = m_numbers[cell]};
    forEachAround(cell, [&](Cell around) {
        clue.unknown += m_facts[around] == Fact::Unknown ? 1 : 0;
        clue.mines -= m_facts[around] == Fact::Mine ? 1 : 0;
    });
    return clue;
}

std::vector<Cell> Solver::unknownAround(Cell cell) const
{
    std::vector<Cell> cells;
    std::ranges::copy_if(Around(cell), std::back_inserter(cells),
                         [&](Cell around) { return m_facts[around] == Fact::Unknown; });
    return cells;
}

std::vector<Deduction> Solver::deduce()
{
    std::vector<Deduction> found = fromSingles();
    if (found.empty())
        found = fromPairs();
    if (found.empty())
        found = fromCount();
    return learnt(std::move(found));
}

std::vector<Deduction> Solver::learnt(std::vector<Deduction> found)
{
    for (const Deduction &deduction : found) {
        for (const Cell cell : deduction.safe)
            learn(cell, Fact::Safe);
        for (const Cell cell : deduction.mines)
            learn(cell, Fact::Mine);
    }
    return found;
}

std::vector<Deduction> Solver::fromSingles()
{
    std::vector<Deduction> found;
    for (const Cell cell : m_toTryAlone) {
        m_isToTry[cell] = false;
        const Clue clue = clueAt(cell);
        if (clue.unknown == 0)
            continue;
        if (clue.mines == 0)
            found.push_back({.safe = unknownAround(cell), .reasons = {cell}});
        else if (clue.mines == clue.unknown)
            found.push_back({.mines = unknownAround(cell), .reasons = {cell}});
        else
            m_toTryInPairs.push_back(cell);
    }
    m_toTryAlone.clear();
    return found;
}

std::vector<Deduction> Solver::fromPairs()
{
    std::vector<Deduction> found;
    for (const Cell cell : m_toTryInPairs) {
        const Clue clue = clueAt(cell);
        for (int place = 0; clue.unknown > 0 && place < 5 * 5; ++place) {
            const Cell other{cell.x - 2 + place % 5, cell.y - 2 + place / 5};
            if (!other.isInside() || other == cell || m_numbers[other] <= 0)
                continue;
            const Clue second = clueAt(other);
            for (const auto &deduction : {fromPair(clue, second), fromPair(second, clue)}) {
                if (deduction)
                    found.push_back(*deduction);
            }
        }
    }
    m_toTryInPairs.clear();
    return found;
}

/// If one number needs so many more mines than another that all its own cells must hold one,
/// the cells that they share hold all of the other's mines.
std::optional<Deduction> Solver::fromPair(Clue fuller, Clue other) const
{
    if (other.unknown == 0 || fuller.mines < other.mines)
        return std::nullopt;
    Deduction deduction{unknownAround(other.cell), unknownAround(fuller.cell)};
    std::erase_if(deduction.mines, [&](Cell cell) { return distance(cell, other.cell) <= 1; });
    std::erase_if(deduction.safe, [&](Cell cell) { return distance(cell, fuller.cell) <= 1; });
    const bool isNew = !deduction.mines.empty() || !deduction.safe.empty();
    if (!isNew || fuller.mines - other.mines != std::ssize(deduction.mines))
        return std::nullopt;
    deduction.reasons = {fuller.cell, other.cell};
    return deduction;
}

std::vector<Deduction> Solver::fromCount() const
{
    if (m_unknownCells == 0 || (m_unprovenMines != 0 && m_unprovenMines != m_unknownCells))
        return {};
    Deduction deduction;
    std::ranges::copy_if(
        allCells, std::back_inserter(m_unprovenMines == 0 ? deduction.safe : deduction.mines),
        [&](Cell cell) { return m_facts[cell] == Fact::Unknown; });
    return {deduction};
}

Puzzle Solver::puzzle() const
{
    Puzzle open{.count = Puzzle::Count{m_unknownCells, m_unprovenMines}};
    for (const Cell cell : allCells) {
        if (const Clue clue = m_numbers[cell] > 0 ? clueAt(cell) : Clue{}; clue.unknown > 0)
            open.clues.push_back({cell, unknownAround(cell), clue.mines});
    }
    return open;
}

std::vector<Deduction> Solver::deduceDeeply()
{
    const Puzzle open = puzzle();
    const Puzzle::Solution solution = open.solve();
    std::vector<Deduction> found;
    const auto explain = [&](const std::vector<Cell> &cells, Fact fact) {
        if (fact == Fact::Unknown || cells.empty())
            return;
        const Puzzle least = open.leastThatProves(cells.front());
        Deduction &deduction = found.emplace_back();
        (fact == Fact::Safe ? deduction.safe : deduction.mines) = cells;
        deduction.alsoUsesCount = least.count.has_value();
        for (const Puzzle::Clue &clue : least.clues)
            deduction.reasons.push_back(clue.number);
    };
    Grid<bool> isBesideANumber;
    for (const auto &[cell, fact] : solution.facts) {
        isBesideANumber[cell] = true;
        explain({cell}, fact);
    }
    std::vector<Cell> rest;
    std::ranges::copy_if(allCells, std::back_inserter(rest), [&](Cell cell) {
        return m_facts[cell] == Fact::Unknown && !isBesideANumber[cell];
    });
    explain(rest, solution.ofTheRest);
    return learnt(std::move(found));
}

int numberAt(const Grid<bool> &mines, Cell cell)
{
    return static_cast<int>(
        std::ranges::count_if(Around(cell), [&](Cell around) { return mines[around]; }));
}

bool isGuessFree(const Layout &layout, const Grid<bool> &mines)
{
    const auto mineCount =
        static_cast<int>(std::ranges::count_if(allCells, [&](Cell cell) { return mines[cell]; }));
    ProvingWalk walk{layout, mines, Solver(layout, mineCount)};
    walk.met[layout.start] = true;
    while (true) {
        const bool walked = walk.enterProvenCells();
        if (walk.solver.deduce().empty() && !walked)
            return walk.marked == mineCount;
    }
}

} // namespace sobremesa::minesquad
