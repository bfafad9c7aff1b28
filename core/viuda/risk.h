#pragma once

#include "core/viuda/memory.h"

#include <span>

namespace sobremesa::viuda {

/// For each move of the seat whose turn it is, how many of that many imagined deals it ends lowest
/// in. All meet the same deals.
std::vector<int> countLosses(const View &view, const Memory &memory, std::span<const Command> moves,
                             int deals, Random &random);

/// Whether the move knocks with a hand that will almost surely be the lowest.
bool isRashKnock(const View &view, const Memory &memory, const Command &command);

} // namespace sobremesa::viuda
