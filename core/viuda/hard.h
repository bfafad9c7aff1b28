#pragma once

#include "core/viuda/memory.h"

namespace sobremesa::viuda {

/// For the seat whose turn it is. It plays each move out in imagined deals, and counts how often
/// it ends lowest. The effort is a fixed count of samples, so the same Random gives the same move.
Command hardMove(const View &view, const Memory &memory, Random &random);

} // namespace sobremesa::viuda
