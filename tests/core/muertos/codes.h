#pragma once

#include "core/muertos/code.h"

namespace sobremesa::test {

inline muertos::Code codeOf(const QString &digits)
{
    return std::get<muertos::Code>(muertos::parseCode(digits));
}

inline muertos::Attempt attemptAt(muertos::Code secret, muertos::Code guess)
{
    return {guess, muertos::score(secret, guess)};
}

/// Plays `choose` against a secret until it hits or has made that many guesses.
template <typename Choose>
muertos::Attempts playOut(muertos::Code secret, const Choose &choose, int most = 7)
{
    muertos::Attempts attempts;
    while (std::ssize(attempts) < most && (attempts.empty() || !attempts.back().isHit()))
        attempts.push_back(attemptAt(secret, choose(attempts)));
    return attempts;
}

} // namespace sobremesa::test
