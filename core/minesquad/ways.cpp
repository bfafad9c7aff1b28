#include "core/minesquad/ways.h"

namespace sobremesa::minesquad {

std::optional<Direction> Ways::firstStep(const Layout &layout, Cell from, Cell to)
{
    std::unique_ptr<Signposts> &signposts = m_towards[to];
    if (!signposts) {
        signposts = std::make_unique<Signposts>();
        const Grid<int> steps = stepsFrom(to, [&](Cell cell) { return layout.isPassable(cell); });
        for (const Cell cell : allCells)
            (*signposts)[cell] = stepNearer(steps, cell);
    }
    return (*signposts)[from];
}

} // namespace sobremesa::minesquad
