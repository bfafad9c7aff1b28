#pragma once

#include "core/muertos/search/bounds.h"

namespace sobremesa::muertos::search {

/// Branch and bound over all strategies. Nothing is left out but by symmetry or by a lower bound,
/// so the costs that it gives are the least there are.
class Search
{
public:
    /// It remembers 2^`memoryBits` small sets and as many large ones, in 16 bytes each.
    explicit Search(int memoryBits);

    /// The cost of the secrets that are possible after these attempts.
    int cost(const Attempts &attempts);
    /// A guess that leads to that cost.
    Code bestGuess(const Attempts &attempts);

private:
    struct Bound {
        int cost = 0;
        bool isExact = false;
    };
    /// A set is known by two hashes: one places it, and the other is kept to check it.
    struct Memo {
        std::uint64_t check = 0;
        std::uint16_t cost = 0;
        bool isExact = false;
    };
    struct Part {
        Secrets secrets;
        Bound bound;
    };
    struct Choice {
        int cost = 0;
        Index guess = 0;
    };

    std::vector<Index> enter(const Attempts &attempts);
    std::pair<Memo *, std::uint64_t> memoOf(Secrets secrets);
    Bound glance(Secrets secrets);

    // Each of these is exact if it comes out below the limit, and otherwise a lower bound.
    Bound solve(Secrets secrets, int limit);
    Choice choose(Secrets secrets, int limit);
    int costWith(Index guess, Secrets secrets, int branching, int limit);
    int raise(std::span<Part> parts, int total, int limit);

    [[nodiscard]] std::vector<Index> worthTrying(Secrets secrets, const Bounds::ByGuess &bounds,
                                                 int limit) const;
    [[nodiscard]] std::array<int, Counts::indexCount> partSizes(Secrets secrets, Index guess) const;

    Bounds m_bounds;
    std::vector<std::array<std::uint64_t, 2>> m_hashes;

    std::vector<Memo> m_memory;
    std::vector<Code> m_guessesMade;
};

} // namespace sobremesa::muertos::search
