#pragma once

#include "core/viuda/evaluator.h"
#include "core/viuda/memory.h"

namespace sobremesa::viuda {

/// The ways of playing that the risk of a move allows for.
enum class Manner : std::uint8_t {
    Careless, ///< Overlooks cards and knocks early, as `easy` does.
    Plain,    ///< Takes the best swap in sight, as `greedy` does.
    Planning, ///< Looks further ahead, as `normal` and `hard` do.
};
using PerManner = std::array<double, 3>;

/// How likely each manner is for a player, from how they played the hands that they have shown.
PerManner mannersOf(const Memory::Player &player);

/// Each of those, times the chance that it makes these turns and ends with that hand.
PerManner weighTurns(PerManner odds, Hand hand, const std::vector<Memory::Turn> &turns,
                     const Evaluator &evaluate);

} // namespace sobremesa::viuda
