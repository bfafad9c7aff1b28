#include "core/viuda/strength.h"

#include <algorithm>
#include <bit>

namespace sobremesa::viuda {
namespace {

/// One bit for each rank, the two lowest.
using RankSet = unsigned;

RankSet highestOf(RankSet ranks)
{
    return std::bit_floor(ranks);
}

/// Ties are broken by the ranks of `first` and then those of `rest`, each from the highest down.
Strength made(Category category, RankSet first, RankSet rest = 0)
{
    std::uint32_t value = static_cast<std::uint32_t>(category) << Strength::tieBreakBits;
    int shift = Strength::tieBreakBits;
    for (RankSet ranks : {first, rest}) {
        for (; ranks != 0; ranks ^= highestOf(ranks)) {
            shift -= 4;
            value |= static_cast<std::uint32_t>(std::bit_width(ranks) - 1) << shift;
        }
    }
    return {value};
}

constexpr RankSet only(Rank rank)
{
    return 1U << static_cast<int>(rank);
}

/// The top card of the best straight that holds all these ranks, or none.
RankSet straightTop(RankSet ranks)
{
    constexpr RankSet five = 0b11111;
    const int bottom = std::min(std::countr_zero(ranks), static_cast<int>(Rank::Ten));
    if ((ranks & ~(five << bottom)) == 0)
        return 1U << (bottom + 4);
    constexpr RankSet aceLow = only(Rank::Ace) | 0b1111;
    return (ranks & ~aceLow) == 0 ? only(Rank::Five) : 0;
}

/// In a flush the wilds become the highest cards that are missing.
RankSet filledFromTop(RankSet ranks)
{
    for (RankSet rank = only(Rank::Ace); std::popcount(ranks) < handSize; rank >>= 1)
        ranks |= rank;
    return ranks;
}

/// The wilds do best by joining the largest group, the highest among equals.
Strength bestOfAKind(const std::array<RankSet, suitCount> &atLeast, int wilds)
{
    int largest = suitCount;
    while (atLeast[largest - 1] == 0)
        --largest;
    const RankSet group = highestOf(atLeast[largest - 1]);
    const RankSet others = atLeast[0] ^ group;
    const RankSet otherPair = atLeast[1] & others;
    switch (largest + wilds) {
    case 5:
        return made(Category::FourOfAKindPlus, group);
    case 4:
        return made(Category::FourOfAKind, group, others);
    case 3:
        return made(otherPair != 0 ? Category::FullHouse : Category::ThreeOfAKind, group, others);
    case 2:
        return made(otherPair != 0 ? Category::TwoPair : Category::Pair, group | otherPair,
                    others ^ otherPair);
    default:
        return made(Category::HighCard, atLeast[0]);
    }
}

} // namespace

Strength bestStrength(std::span<const Rank> naturals, bool suited)
{
    if (naturals.empty())
        return made(Category::RoyalFlush, only(Rank::Ace));
    std::array<RankSet, suitCount> atLeast{}; // The ranks held at least once, twice...
    for (const Rank natural : naturals) {
        const RankSet rank = only(natural);
        atLeast = {atLeast[0] | rank, atLeast[1] | (atLeast[0] & rank),
                   atLeast[2] | (atLeast[1] & rank), atLeast[3] | (atLeast[2] & rank)};
    }

    const int wilds = handSize - static_cast<int>(naturals.size());
    const Strength ofAKind = bestOfAKind(atLeast, wilds);
    if (atLeast[1] != 0)
        return ofAKind;
    const RankSet top = straightTop(atLeast[0]);
    if (suited && top == only(Rank::Ace))
        return made(Category::RoyalFlush, top);
    if (suited && top != 0)
        return made(Category::StraightFlush, top);
    if (suited)
        return std::max(ofAKind, made(Category::Flush, filledFromTop(atLeast[0])));
    return top != 0 ? std::max(ofAKind, made(Category::Straight, top)) : ofAKind;
}

} // namespace sobremesa::viuda
