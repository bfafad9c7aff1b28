#pragma once

#include "core/viuda/card.h"

#include <compare>
#include <span>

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

inline constexpr auto categoryIds = std::array{
    "high_card",  "pair",       "two_pair",       "three_of_a_kind",     "straight",
    "flush",      "full_house", "four_of_a_kind", "four_of_a_kind_plus", "straight_flush",
    "royal_flush"};

/// How good a hand is: its category, then up to five ranks that break ties, four bits each.
struct Strength {
    static constexpr int tieBreakBits = 4 * handSize;

    std::uint32_t value = 0;

    [[nodiscard]] constexpr Category category() const
    {
        return static_cast<Category>(value >> tieBreakBits);
    }

    /// The weakest hand of a category that is led by this rank.
    static constexpr Strength atLeast(Category category, Rank rank = Rank::Two)
    {
        return {(static_cast<std::uint32_t>(category) << tieBreakBits) |
                (static_cast<std::uint32_t>(rank) << (tieBreakBits - 4))};
    }

    /// From 0, the most important. Only those that the category uses mean anything.
    [[nodiscard]] constexpr Rank tieBreak(int place) const
    {
        return static_cast<Rank>((value >> (tieBreakBits - 4 * (place + 1))) & 0xF);
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0.
    auto operator<=>(const Strength &) const = default;
};

/// Of a hand whose natural cards have these ranks, and whose other cards are wild. `suited` says
/// that the natural cards share a suit. This is the rule itself; an Evaluator looks it up.
Strength bestStrength(std::span<const Rank> naturals, bool suited);

} // namespace sobremesa::viuda
