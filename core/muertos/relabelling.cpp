#include "core/muertos/relabelling.h"

#include <algorithm>

namespace sobremesa::muertos {
namespace {

/// Chooses the digits' names, given the order of the places. False if no names will do.
bool nameDigits(Relabelling &relabelling, const std::vector<Code> &from,
                const std::vector<Code> &to)
{
    constexpr std::uint8_t unnamed = digitCount;
    std::array<bool, digitCount> isTaken{};
    relabelling.digits.fill(unnamed);
    for (std::size_t index = 0; index < from.size(); ++index) {
        for (int place = 0; place < codeLength; ++place) {
            std::uint8_t &name = relabelling.digits[from[index].digits[place]];
            const std::uint8_t wanted = to[index].digits[relabelling.places[place]];
            if (name != wanted && (name != unnamed || isTaken[wanted]))
                return false;
            name = wanted;
            isTaken[wanted] = true;
        }
    }
    for (std::uint8_t &name : relabelling.digits) {
        if (name == unnamed) {
            name = static_cast<std::uint8_t>(std::ranges::find(isTaken, false) - isTaken.begin());
            isTaken[name] = true;
        }
    }
    return true;
}

} // namespace

Relabelling Relabelling::drawn(Random &random)
{
    Relabelling relabelling;
    random.shuffle(relabelling.places);
    random.shuffle(relabelling.digits);
    return relabelling;
}

std::vector<Relabelling> Relabelling::between(const std::vector<Code> &from,
                                              const std::vector<Code> &to)
{
    std::vector<Relabelling> found;
    Relabelling relabelling;
    do {
        if (nameDigits(relabelling, from, to))
            found.push_back(relabelling);
    } while (std::next_permutation(relabelling.places.begin(), relabelling.places.end()));
    return found;
}

Code Relabelling::operator()(Code code) const
{
    Code relabelled;
    for (int place = 0; place < codeLength; ++place)
        relabelled.digits[places[place]] = digits[code.digits[place]];
    return relabelled;
}

Relabelling Relabelling::inverse() const
{
    Relabelling back;
    for (int place = 0; place < codeLength; ++place)
        back.places[places[place]] = place;
    for (std::uint8_t digit = 0; digit < digitCount; ++digit)
        back.digits[digits[digit]] = digit;
    return back;
}

} // namespace sobremesa::muertos
