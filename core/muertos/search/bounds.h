#pragma once

#include "core/muertos/code.h"

#include <span>

// A set's cost is the fewest guesses, summed over its secrets, in which a strategy finds them.
namespace sobremesa::muertos::search {

/// A secret or a guess, by its place in allSecrets().
using Index = std::uint16_t;
using Secrets = std::span<const Index>;

constexpr int hitIndex = Counts{codeLength, 0}.index();

/// No set of that size costs less, if no guess gets more than `branching` different counts on it.
int costAtLeast(int size, int branching);

/// Lower bounds that look one guess ahead. They are where the search spends its time, so they
/// work on all guesses at once, in loops that compilers turn into vector instructions.
class Bounds
{
public:
    /// The guesses, and some padding that repeats the first of them.
    static constexpr int width = 5120;

    struct ByGuess {
        std::array<std::uint16_t, width> cost;
        int branching = 0;
    };

    Bounds();

    [[nodiscard]] int countsIndex(Index secret, Index guess) const
    {
        return m_counts[secret * width + guess];
    }

    /// The exact cost, where one of the secrets tells all the others apart or all but one pair.
    [[nodiscard]] std::optional<int> obviousCost(Secrets secrets) const;
    [[nodiscard]] int ofSet(Secrets secrets) const;
    [[nodiscard]] ByGuess ofGuesses(Secrets secrets) const;

private:
    using Row = std::array<std::uint16_t, width>;

    /// For each guess: a bit for each counts that it can get, and a second bit for a hit.
    [[nodiscard]] Row outcomes(Secrets secrets) const;
    template <typename Counter>
    void addCrowding(Secrets secrets, ByGuess &bounds) const;

    std::vector<std::uint8_t> m_counts;
    std::vector<std::uint16_t> m_bits;
};

} // namespace sobremesa::muertos::search
