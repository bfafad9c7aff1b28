#pragma once

#include "core/viuda/view.h"

namespace sobremesa::viuda {

/// What a move is for, beyond the hand that it makes at once.
struct Aim {
    enum class Kind : std::uint8_t {
        None,
        Completes, ///< With `card`, which lies in the middle, the next swap makes `strength`.
        Draws,     ///< One more card, such as `card`, would make the straight or flush `strength`.
    };

    Kind kind = Kind::None;
    Card card;
    Strength strength;
};

/// Of a swap or a pass that leaves its maker another turn.
Aim aimOf(const View &view, const Command &command);

} // namespace sobremesa::viuda
