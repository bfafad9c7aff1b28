#include "core/minesquad/terrain.h"

#include "core/text/error.h"

#include <QCoreApplication>

#include <utility>

namespace sobremesa::minesquad {
namespace {

struct LayoutCheck {
    Q_DECLARE_TR_FUNCTIONS(LayoutCheck)
};

[[noreturn]] void fail(const QString &message, Cell cell)
{
    throw Error(message.arg(cell.x).arg(cell.y));
}

void validateLeg(const Layout &layout, Cell from, Cell to)
{
    if (from.x != to.x && from.y != to.y)
        fail(LayoutCheck::tr("The path from cell (%1, %2) is neither level nor upright."), from);
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
            if (!layout.isPassable({x, y}))
                fail(LayoutCheck::tr("An enemy’s path is blocked at cell (%1, %2)."), {x, y});
        }
    }
}

} // namespace

std::vector<Cell> Layout::reachableGround() const
{
    const Grid<int> steps = stepsFrom(start, [&](Cell cell) { return is(Terrain::Ground, cell); });
    std::vector<Cell> cells;
    std::ranges::copy_if(allCells, std::back_inserter(cells),
                         [&](Cell cell) { return steps[cell] != unreached; });
    return cells;
}

void Layout::validate() const
{
    if (!is(Terrain::Ground, start))
        fail(LayoutCheck::tr("The start, at cell (%1, %2), is not on ground."), start);
    for (const Patrol &patrol : patrols) {
        const Cell post = patrol.path.front();
        if (distance(post, start) <= enemyClearance)
            fail(LayoutCheck::tr("The enemy at cell (%1, %2) is too near the start."), post);
        if (patrol.gait == Gait::Liner && patrol.path.size() < 2)
            fail(LayoutCheck::tr("The enemy at cell (%1, %2) needs a path."), post);
        Cell from = post;
        for (const Cell to : patrol.path)
            validateLeg(*this, std::exchange(from, to), to);
    }
}

} // namespace sobremesa::minesquad
