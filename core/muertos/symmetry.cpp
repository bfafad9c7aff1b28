#include "core/muertos/symmetry.h"

#include <algorithm>
#include <bit>

namespace sobremesa::muertos {
namespace {

unsigned digitsInNone(const std::vector<Code> &codes)
{
    unsigned digits = (1U << digitCount) - 1;
    for (const Code code : codes)
        digits &= ~code.digitSet();
    return digits;
}

} // namespace

Symmetry::Symmetry(const std::vector<Code> &guessesMade, const std::vector<Code> &possible)
    : m_relabellings(Relabelling::between(guessesMade, guessesMade)),
      m_absent(digitsInNone(possible)),
      m_untried(digitsInNone(guessesMade) & ~m_absent)
{}

bool Symmetry::isFirstOfItsKind(Code guess) const
{
    return std::ranges::none_of(m_relabellings, [&](const Relabelling &relabel) {
        return withLowestDigits(relabel(guess)).digits < guess.digits;
    });
}

Code Symmetry::withLowestDigits(Code guess) const
{
    for (const unsigned alike : {m_absent, m_untried}) {
        unsigned unused = alike;
        for (std::uint8_t &digit : guess.digits) {
            if ((alike >> digit & 1) != 0) {
                digit = static_cast<std::uint8_t>(std::countr_zero(unused));
                unused &= unused - 1;
            }
        }
    }
    return guess;
}

} // namespace sobremesa::muertos
