#pragma once

#include "core/viuda/memory.h"

namespace sobremesa::viuda {

enum class Level : std::uint8_t { Easy, Normal, Hard, Greedy };
inline constexpr auto levelIds = std::array{"easy", "normal", "hard", "greedy"};

/// The move of the seat whose turn it is, from that seat's view and what everyone has seen.
Command chooseMove(Level level, const View &view, const Memory &memory, Random random);

} // namespace sobremesa::viuda
