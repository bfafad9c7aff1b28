#pragma once

#include "core/viuda/strength.h"

namespace sobremesa::viuda {

struct Census {
    std::array<int, categoryIds.size()> hands{}; ///< By category.
    int distinctStrengths = 0;
};

/// Ranks all 2,598,960 hands.
Census takeCensus(Wild wild);

} // namespace sobremesa::viuda
