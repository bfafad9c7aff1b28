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
    }
}

void Solver::learn(Cell cell, Fact fact)
{
    if (m_facts[cell] != Fact::Unknown)
        return;
    m_facts[cell] = fact;
    m_unprovenMines -= fact == Fact::Mine ? 1 : 0;
}

void Solver::learnNumber(Cell cell, int number)
{
    learn(cell, Fact::Safe);
    if (std::exchange(m_numbers[cell], number) < 0)
        m_openNumbers.push_back(cell);
}

void Solver::learn(const Deduction &deduction)
{
    for (const Cell cell : deduction.safe)
        learn(cell, Fact::Safe);
    for (const Cell cell : deduction.mines)
        learn(cell, Fact::Mine);
}

Solver::Clue Solver::clueAt(Cell cell) const
{
    Clue clue{.cell = cell, .mines = m_numbers[cell]};
    for (const Cell around : Around(cell)) {
        if (m_facts[around] == Fact::Unknown)
            clue.unknown.push_back(around);
        clue.mines -= m_facts[around] == Fact::Mine ? 1 : 0;
    }
    return clue;
}

std::optional<Deduction> Solver::deduce()
{
    std::vector<Clue> clues;
    for (std::size_t i = m_openNumbers.size(); i-- > 0;) {
        Clue clue = clueAt(m_openNumbers[i]);
        if (clue.unknown.empty())
            m_openNumbers.erase(m_openNumbers.begin() + static_cast<std::ptrdiff_t>(i));
        else if (clue.mines == 0)
            return Deduction{.safe = clue.unknown, .reasons = {clue.cell}};
        else if (clue.mines == std::ssize(clue.unknown))
            return Deduction{.mines = clue.unknown, .reasons = {clue.cell}};
        else
            clues.push_back(std::move(clue));
    }
    for (const Clue &fuller : clues) {
        for (const Clue &other : clues) {
            if (auto deduction = fromPair(fuller, other))
                return deduction;
        }
    }
    return fromCount();
}

/// If one number needs so many more mines than another that all its own cells must hold one,
/// the cells that they share hold all of the other's mines.
std::optional<Deduction> Solver::fromPair(const Clue &fuller, const Clue &other)
{
    if (distance(fuller.cell, other.cell) > 2 || fuller.mines < other.mines)
        return std::nullopt;
    Deduction deduction{other.unknown, fuller.unknown, {fuller.cell, other.cell}};
    std::erase_if(deduction.mines, [&](Cell cell) { return distance(cell, other.cell) <= 1; });
    std::erase_if(deduction.safe, [&](Cell cell) { return distance(cell, fuller.cell) <= 1; });
    const bool isNew = !deduction.mines.empty() || !deduction.safe.empty();
    if (isNew && fuller.mines - other.mines == std::ssize(deduction.mines))
        return deduction;
    return std::nullopt;
}

std::optional<Deduction> Solver::fromCount() const
{
    std::vector<Cell> unknown;
    std::ranges::copy_if(allCells, std::back_inserter(unknown),
                         [&](Cell cell) { return m_facts[cell] == Fact::Unknown; });
    if (unknown.empty())
        return std::nullopt;
    if (m_unprovenMines == 0)
        return Deduction{.safe = unknown};
    if (m_unprovenMines == std::ssize(unknown))
        return Deduction{.mines = unknown};
    return std::nullopt;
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
        if (const auto deduction = walk.solver.deduce())
            walk.solver.learn(*deduction);
        else if (!walked)
            return walk.marked == mineCount;
    }
}

} // namespace sobremesa::minesquad
