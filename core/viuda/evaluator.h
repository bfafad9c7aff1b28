#pragma once

#include "core/viuda/strength.h"

namespace sobremesa::viuda {

/// Ranks hands for one wild rank by adding five keys and looking the sum up. Since keys add, the
/// hand after a swap costs one subtraction and one addition. All wild ranks share the tables,
/// which the first Evaluator builds.
class Evaluator
{
public:
    /// The top 32 bits hash the ranks, and the low 16 count each suit. A wild counts for all four.
    using Key = std::uint64_t;
    using Keys = std::array<Key, deckSize + jokerCount>;

    explicit Evaluator(Wild wild);

    [[nodiscard]] Key keyOf(Card card) const { return m_keys[card.index()]; }
    [[nodiscard]] Key keyOf(const Hand &hand) const
    {
        return keyOf(hand[0]) + keyOf(hand[1]) + keyOf(hand[2]) + keyOf(hand[3]) + keyOf(hand[4]);
    }

    /// Of the sum of five different cards' keys.
    [[nodiscard]] Strength operator()(Key sum) const
    {
        const std::size_t slot = slotOf(sum, m_tables->shifts[bucketOf(sum)]);
        // Three more carries a count of five, and no other, into the top bit of its four.
        if (((sum + 0x3333) & 0x8888) != 0) [[unlikely]]
            return m_tables->suited[slot];
        return m_tables->mixed[slot];
    }
    [[nodiscard]] Strength operator()(const Hand &hand) const { return (*this)(keyOf(hand)); }

    static constexpr std::size_t tableBytes() { return sizeof(Tables); }

private:
    static constexpr int bucketBits = 12;
    static constexpr std::size_t slotCount = 1 << 14;

    /// A perfect hash: each bucket has the shift that moves its hands to slots of their own.
    struct Tables {
        Tables();
        bool tryKeys(std::uint64_t attempt);

        std::array<std::uint16_t, 1 << bucketBits> shifts{};
        std::array<Strength, slotCount> mixed{};
        std::array<Strength, slotCount> suited{};
        std::array<Keys, rankCount + 1> keys{}; ///< The last has no wilds.
    };

    static constexpr std::size_t bucketOf(Key sum) { return sum >> (64 - bucketBits); }
    static constexpr std::size_t slotOf(Key sum, unsigned shift)
    {
        return ((sum >> 32) ^ shift) % slotCount;
    }

    const Tables *m_tables;
    const Key *m_keys;
};

/// With each wild standing for the card that makes the hand best.
inline Strength strengthOf(const Hand &hand, Wild wild)
{
    return Evaluator(wild)(hand);
}

} // namespace sobremesa::viuda
