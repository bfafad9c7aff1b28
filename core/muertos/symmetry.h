#pragma once

#include "core/muertos/relabelling.h"

namespace sobremesa::muertos {

/// Which guesses are as good as each other in a position, so that only one of them need be tried.
/// Digits that were never guessed are alike, and so are those in no possible secret; and so are
/// two guesses that a relabelling swaps while it leaves every earlier guess as it was.
class Symmetry
{
public:
    Symmetry(const std::vector<Code> &guessesMade, const std::vector<Code> &possible);

    /// True of the lowest of any guesses that are alike, and false of most others.
    [[nodiscard]] bool isFirstOfItsKind(Code guess) const;

private:
    [[nodiscard]] Code withLowestDigits(Code guess) const;

    std::vector<Relabelling> m_relabellings;
    unsigned m_absent = 0;
    unsigned m_untried = 0;
};

} // namespace sobremesa::muertos
