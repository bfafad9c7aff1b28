#include "core/minesquad/hint.h"

#include <limits>

namespace sobremesa::minesquad {
namespace {

/// Whoever crossed an obstacle may have to go back the same way.
bool isOpenWay(const View &view, Cell cell)
{
    return view.isPlainlySafe(cell) || view.tiles[cell].trodden;
}

/// For each cell that proven ground leads to, the first on the way there that takes a proof.
struct Approaches {
    std::vector<Cell> cells;
    Grid<int> steps{unreached};
    Grid<std::optional<Cell>> firstToProve;

    Approaches(const View &view, const Survey &survey) : cells{view.sapper.cell}
    {
        steps[view.sapper.cell] = 0;
        for (std::size_t next = 0; next < cells.size();) {
            const Cell from = cells[next++];
            for (const Direction direction : directions) {
                const Cell cell = from.towards(direction);
                if (survey.needsBeacon(from) || !cell.isInside() || steps[cell] != unreached)
                    continue;
                if (isOpenWay(view, cell) || survey.canTread(cell) || survey.needsBeacon(cell))
                    extend(view, from, cell);
            }
        }
    }

    void extend(const View &view, Cell from, Cell cell)
    {
        cells.push_back(cell);
        steps[cell] = steps[from] + 1;
        firstToProve[cell] = firstToProve[from];
        if (!firstToProve[cell] && !isOpenWay(view, cell))
            firstToProve[cell] = cell;
    }
};

Hint hintAt(const View &view, const Survey &survey, Cell cell)
{
    if (view.isPlainlySafe(cell))
        return {Hint::Kind::Lookout, cell};
    return {survey.needsBeacon(cell) ? Hint::Kind::Mine : Hint::Kind::Safe, cell,
            survey.proofOf(cell)};
}

/// In steps of walking.
int effortOf(const Hint &hint)
{
    constexpr std::array ofKind{0, 8, 12};
    constexpr int ofNumber = 3;
    return ofKind[static_cast<int>(hint.kind)] +
           ofNumber * static_cast<int>(hint.proof.numbers.size());
}

std::optional<Hint> cheapestHint(const View &view, const Survey &survey)
{
    const Approaches ways(view, survey);
    std::optional<Hint> best;
    int leastEffort = std::numeric_limits<int>::max();
    for (const Cell goal : ways.cells) {
        if (ways.steps[goal] >= leastEffort)
            break;
        if (!survey.needsBeacon(goal) && !survey.tellsMore(goal))
            continue;
        Hint hint = hintAt(view, survey, ways.firstToProve[goal].value_or(goal));
        if (const int effort = ways.steps[goal] + effortOf(hint); effort < leastEffort) {
            leastEffort = effort;
            best = std::move(hint);
        }
    }
    return best;
}

} // namespace

std::optional<Hint> findHint(const View &view)
{
    Survey survey(view);
    auto hint = cheapestHint(view, survey);
    while (!hint && survey.thinkHarder())
        hint = cheapestHint(view, survey);
    return hint;
}

} // namespace sobremesa::minesquad
