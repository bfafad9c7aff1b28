#pragma once

#include "core/viuda/evaluator.h"
#include "core/viuda/view.h"

namespace sobremesa::viuda {

// The players that decide at a glance. They are quick enough to play out `hard`'s samples.

/// What the player whose turn it is has in sight.
struct Glance {
    const Table &table;
    const Hand &hand;
    const Hand *middle; ///< Null while the widow is face down.
    const Evaluator &evaluate;
};

struct RatedSwap {
    Swap swap;
    Strength strength;
};

/// The best of the 25. Among equals, the one that gives the lowest card and takes the highest.
RatedSwap bestSwap(const Hand &hand, const Hand &middle, const Evaluator &evaluate);

/// The fixed yardstick: figures measured against it stay comparable only if it never changes.
Command greedyMove(const Glance &glance);
Command normalMove(const Glance &glance);
Command easyMove(const Glance &glance, Random &random);

} // namespace sobremesa::viuda
