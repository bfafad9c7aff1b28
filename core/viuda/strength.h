#pragma once

#include "core/viuda/card.h"

#include <compare>

namespace sobremesa::viuda {

enum class Category : std::uint8_t {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    FourOfAKindPlus,
    StraightFlush,
    RoyalFlush,
};

inline constexpr std::array categoryIds{"high_card",       "pair",           "two_pair",
                                        "three_of_a_kind", "straight",       "flush",
                                        "full_house",      "four_of_a_kind", "four_of_a_kind_plus",
                                        "straight_flush",  "royal_flush"};

/// How good a hand is: its category, then up to five ranks that break ties, four bits each.
struct Strength {
    static constexpr int tieBreakBits = 4 * handSize;

    std::uint32_t value = 0;

    [[nodiscard]] constexpr Category category() const
    {
        return static_cast<Category>(value >> tieBreakBits);
    }

    /// From 0, the most important. Only those that the category uses mean anything.
    [[nodiscard]] constexpr Rank tieBreak(int place) const
    {
        return static_cast<Rank>((value >> (tieBreakBits - 4 * (place + 1))) & 0xF);
    }

    auto operator<=>(const Strength &) const = default;
};

/// With each wild standing for the card that makes the hand best.
Strength strengthOf(const Hand &hand, Wild wild);

} // namespace sobremesa::viuda
