#pragma once

#include "core/muertos/relabelling.h"

namespace sobremesa::muertos {

enum class Level : std::uint8_t {
    Forgetful,  ///< Guesses a number that fits the last few answers.
    Consistent, ///< Guesses a number that fits them all.
    Perfect,    ///< Plays the solver's guesses.
};
inline constexpr auto levelIds = std::array{"forgetful", "consistent", "perfect"};

constexpr int forgetfulMemory = 2;

/// `disguise` stays the same through a game, so that no secret is always the hardest one;
/// `random` is fresh for each guess.
Code computerGuess(Level level, const Attempts &attempts, const Relabelling &disguise,
                   Random random);

} // namespace sobremesa::muertos
