#include "core/minesquad/puzzle.h"

#include <bitset>
#include <utility>

namespace sobremesa::minesquad {
namespace {

constexpr int mostCellsInAKnot = 127;
constexpr int mostStepsInAKnot = 20'000;

/// Which numbers of mines can be.
using Counts = std::bitset<mostCellsInAKnot + 1>;
using Totals = std::bitset<cellCount + 1>;

/// Clues that share cells, with every way of meeting them all.
class Knot
{
public:
    struct Place {
        Cell cell;
        std::vector<int> needs;
        Counts asMine; ///< Of the ways in which it holds one.
        Counts asSafe;
    };

    /// Takes the last of the clues, and all that are tied to it.
    explicit Knot(std::vector<const Puzzle::Clue *> &clues)
    {
        take(*clues.back());
        clues.pop_back();
        // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile.
        for (std::size_t next = 0; next < m_places.size(); ++next) {
            std::erase_if(clues, [&, cell = m_places[next].cell](const Puzzle::Clue *clue) {
                const bool isTied = distance(clue->number, cell) == 1;
                if (isTied)
                    take(*clue);
                return isTied;
            });
        }
        m_isSolved = std::ssize(m_places) <= mostCellsInAKnot && tryFrom(0, 0);
    }

    [[nodiscard]] bool isSolved() const { return m_isSolved; }
    [[nodiscard]] const std::vector<Place> &places() const { return m_places; }

    [[nodiscard]] Totals addedTo(const Totals &others) const
    {
        Totals totals;
        const Counts counts = m_places.front().asMine | m_places.front().asSafe;
        for (std::size_t mines = 0; mines <= m_places.size(); ++mines) {
            if (!m_isSolved || counts[mines])
                totals |= others << mines;
        }
        return totals;
    }

private:
    struct Need {
        int cells = 0;
        int mines = 0;
    };

    void take(const Puzzle::Clue &clue)
    {
        for (const Cell cell : clue.cells) {
            const auto known = std::ranges::find(m_places, cell, &Place::cell);
            Place &place = known != m_places.end() ? *known : m_places.emplace_back(Place{cell});
            place.needs.push_back(static_cast<int>(m_needs.size()));
        }
        m_needs.push_back({static_cast<int>(clue.cells.size()), clue.mines});
    }

    /// False once it has taken too many steps.
    bool tryFrom(std::size_t index, int mines) // NOLINT(misc-no-recursion): 127 deep at most.
    {
        if (index == m_places.size()) {
            for (std::size_t each = 0; each < index; ++each)
                (m_laid[each] ? m_places[each].asMine : m_places[each].asSafe).set(mines);
            return true;
        }
        bool goesOn = ++m_steps < mostStepsInAKnot;
        for (int mine = 0; mine <= 1 && goesOn; ++mine) {
            m_laid[index] = mine == 1;
            goesOn = !spend(m_places[index], 1, mine) || tryFrom(index + 1, mines + mine);
            spend(m_places[index], -1, -mine);
        }
        return goesOn;
    }

    /// Whether its clues can still be met.
    bool spend(const Place &place, int cells, int mines)
    {
        bool fits = true;
        for (const int index : place.needs) {
            Need &need = m_needs[index];
            need = {need.cells - cells, need.mines - mines};
            fits = fits && need.mines >= 0 && need.mines <= need.cells;
        }
        return fits;
    }

    std::vector<Place> m_places;
    std::vector<Need> m_needs;
    Counts m_laid;
    int m_steps = 0;
    bool m_isSolved = false;
};

Totals totalsWithout(const std::vector<Knot> &knots, const Knot *leftOut)
{
    Totals totals(1);
    for (const Knot &knot : knots) {
        if (&knot != leftOut)
            totals = knot.addedTo(totals);
    }
    return totals;
}

bool hasAnyBetween(const Totals &totals, int lowest, int highest)
{
    for (int total = std::max(lowest, 0); total <= highest; ++total) {
        if (totals[total])
            return true;
    }
    return false;
}

Fact factIf(bool canBeSafe, bool canBeMine)
{
    if (canBeSafe == canBeMine)
        return Fact::Unknown;
    return canBeMine ? Fact::Mine : Fact::Safe;
}

} // namespace

Fact Puzzle::Solution::of(Cell cell) const
{
    const auto found = std::ranges::find(facts, cell, &std::pair<Cell, Fact>::first);
    return found == facts.end() ? ofTheRest : found->second;
}

Puzzle::Solution Puzzle::solve() const
{
    std::vector<const Clue *> loose;
    loose.reserve(clues.size());
    for (const Clue &clue : clues)
        loose.push_back(&clue);
    std::vector<Knot> knots;
    int rest = count ? count->cells : 0;
    while (!loose.empty())
        rest -= static_cast<int>(knots.emplace_back(loose).places().size());

    Solution solution;
    for (const Knot &knot : knots) {
        Counts fitting;
        const Totals others = count ? totalsWithout(knots, &knot) : Totals();
        for (int own = 0; knot.isSolved() && own <= std::ssize(knot.places()); ++own)
            fitting[own] =
                !count || hasAnyBetween(others, count->mines - own - rest, count->mines - own);
        for (const Knot::Place &place : knot.places()) {
            solution.facts.emplace_back(
                place.cell, factIf((place.asSafe & fitting).any(), (place.asMine & fitting).any()));
        }
        solution.isComplete = solution.isComplete && knot.isSolved();
    }
    if (count && rest > 0) {
        const Totals all = totalsWithout(knots, nullptr);
        solution.ofTheRest = factIf(hasAnyBetween(all, count->mines - rest + 1, count->mines),
                                    hasAnyBetween(all, count->mines - rest, count->mines - 1));
    }
    return solution;
}

Puzzle Puzzle::leastThatProves(Cell cell) const
{
    const auto proves = [cell](const Puzzle &part) {
        return part.solve().of(cell) != Fact::Unknown;
    };
    Puzzle least = *this;
    std::stable_sort(least.clues.begin(), least.clues.end(), [cell](const Clue &a, const Clue &b) {
        return distance(a.number, cell) < distance(b.number, cell);
    });
    for (Puzzle near; const Clue &clue : least.clues) {
        near.clues.push_back(clue);
        if (proves(near)) {
            least = near;
            break;
        }
    }
    for (auto index = std::ssize(least.clues) - 1; index >= 0; --index) {
        Puzzle fewer = least;
        fewer.clues.erase(fewer.clues.begin() + index);
        if (proves(fewer))
            least = std::move(fewer);
    }
    return least;
}

} // namespace sobremesa::minesquad
