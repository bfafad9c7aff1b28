#pragma once

#include "core/minesquad/survey.h"

namespace sobremesa::minesquad {

struct Hint {
    enum class Kind : std::uint8_t {
        Mine,
        Safe,
        Lookout, ///< Plainly safe, and not yet stood on. It needs no proof.
    };

    Kind kind = Kind::Safe;
    Cell cell;
    Survey::Proof proof;
};

/// A cell that can be proven now, can be walked up to over plainly safe ground, and leads on.
/// Near cells, short proofs and mines come first.
std::optional<Hint> findHint(const View &view);

} // namespace sobremesa::minesquad
