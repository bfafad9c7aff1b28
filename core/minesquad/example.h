#pragma once

#include "core/minesquad/view.h"

#include <string_view>

namespace sobremesa::minesquad {

/// For illustrations: the level's map with these mines and no enemies, after these moves.
/// u, r, d and l step that way; in capitals they plant a beacon.
View exampleView(const Options &options, Cell from, const std::vector<Cell> &mines,
                 std::string_view moves);

} // namespace sobremesa::minesquad
