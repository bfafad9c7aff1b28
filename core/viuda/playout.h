#pragma once

#include "core/viuda/habits.h"
#include "core/viuda/rules.h"

namespace sobremesa::viuda {

/// Plays an imagined round to its end from that move, and says whether its maker ends lowest.
/// `moveOf` gives the move of whoever has that Glance.
template <typename MoveOf>
bool endsLowest(State state, const Command &first, const Evaluator &evaluate, const MoveOf &moveOf)
{
    Table &table = state.table;
    table.isLifeSpent = true; // To spend it is a loss too.
    const Seat self = table.turn;
    const int chips = table.chips[self.index];
    for (play(state, first, NoEvents{}); table.isPlaying();) {
        const Glance glance{table, state.hands[table.turn.index],
                            table.phase == Phase::FaceUp ? &state.middle : nullptr, evaluate};
        play(state, moveOf(glance), NoEvents{});
    }
    return table.chips[self.index] < chips;
}

} // namespace sobremesa::viuda
