#pragma once

#include "core/viuda/table.h"

namespace sobremesa::viuda {

/// A sound move for the seat whose turn it is, from that seat's view alone.
Command chooseMove(const View &view, Random random);

} // namespace sobremesa::viuda
