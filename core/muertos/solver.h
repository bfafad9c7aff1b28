#pragma once

#include "core/muertos/code.h"

// Everything here works from the attempts alone. None of it can be told a secret.
namespace sobremesa::muertos {

/// About how many guesses, summed over that many secrets, the best play takes to find them.
/// In sixteenths of a guess.
int usualCost(int secrets);

/// The guess whose parts have the least usual cost. Some secret must be possible.
Code oneStepGuess(const Attempts &attempts);

/// The optimal guess where there is one, and otherwise the best by one step. On the last life it
/// is always a possible secret.
Code suggestGuess(const Attempts &attempts);

/// One guess of a finished game, beside the solver's.
struct ReviewStep {
    Attempt attempt;
    int before = 0; ///< Secrets possible.
    int after = 0;
    Code suggestion;
    int afterSuggestion = 0;
};

/// The secret serves only to score the suggestions, once they are made.
std::vector<ReviewStep> review(const Attempts &attempts, std::optional<Code> secret);

} // namespace sobremesa::muertos
