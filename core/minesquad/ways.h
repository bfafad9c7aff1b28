#pragma once

#include "core/minesquad/terrain.h"

#include <memory>

namespace sobremesa::minesquad {

/// The shortest ways over one layout's passable cells. Those to a cell are searched for once,
/// where enemies would otherwise search at every step of a six-hour level.
class Ways
{
public:
    /// What firstStep() gives. The layout must always be the same one.
    std::optional<Direction> firstStep(const Layout &layout, Cell from, Cell to);

private:
    using Signposts = Grid<std::optional<Direction>>;

    Grid<std::unique_ptr<Signposts>> m_towards;
};

} // namespace sobremesa::minesquad
