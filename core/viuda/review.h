#pragma once

#include "core/viuda/advice.h"

#include <span>

namespace sobremesa::viuda {

/// A turn of a round that is over, beside the hint that could have been had then.
struct Regret {
    View view;
    int turn = 1; ///< Of that seat's in the round.
    Command played;
    int riskPercent = 0; ///< Of what was played.
    Advice better;
};

/// The seat's turn that raised its risk most, judged only by what it could see then; or nothing,
/// if none raised it by more than chance could. `history` and `table` are as at the showdown.
std::optional<Regret> costliestTurn(std::span<const Event> history, const Table &table, Seat seat);

} // namespace sobremesa::viuda
