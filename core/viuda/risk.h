#pragma once

#include "core/viuda/memory.h"

#include <span>

namespace sobremesa::viuda {

/// Risks are in thousandths.
constexpr int certainLoss = 1000;

/// For each move of the seat whose turn it is, the risk of ending lowest if it goes on following
/// hints. All are played out in the same imagined deals.
std::vector<int> risksOf(const View &view, const Memory &memory, std::span<const Command> moves,
                         int deals, Random &random);

/// Whether the move knocks with a hand that will almost surely be the lowest.
bool isRashKnock(const View &view, const Memory &memory, const Command &command);

} // namespace sobremesa::viuda
