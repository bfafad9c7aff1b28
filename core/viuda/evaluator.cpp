#include "core/viuda/evaluator.h"

#include "core/match/random.h"

#include <algorithm>
#include <vector>

namespace sobremesa::viuda {
namespace {

using RankKeys = std::array<Evaluator::Key, rankCount>;

/// All the hands that have the same natural ranks.
struct Pattern {
    Evaluator::Key sum = 0;
    Strength mixed;
    Strength suited;
};

/// Adds every pattern that begins with these ranks, which ascend. A wild's key is zero.
void listPatterns(std::vector<Rank> &ranks, Evaluator::Key sum, const RankKeys &keys,
                  std::vector<Pattern> &patterns)
{
    patterns.push_back({sum, bestStrength(ranks, false), bestStrength(ranks, true)});
    if (ranks.size() == handSize)
        return;
    const bool isFourOfARank = ranks.size() == suitCount && ranks.front() == ranks.back();
    const int first = ranks.empty() ? 0 : static_cast<int>(ranks.back()) + (isFourOfARank ? 1 : 0);
    for (int rank = first; rank < rankCount; ++rank) {
        ranks.push_back(static_cast<Rank>(rank));
        listPatterns(ranks, sum + keys[rank], keys, patterns);
        ranks.pop_back();
    }
}

Evaluator::Keys cardKeys(const RankKeys &keys, int wildRank)
{
    constexpr Evaluator::Key everySuit = 0x1111;
    Evaluator::Keys byCard{};
    std::fill_n(&byCard[deckSize], jokerCount, everySuit);
    for (int index = 0; index < deckSize; ++index) {
        const int rank = static_cast<int>(Card(index).rank());
        const int suit = static_cast<int>(Card(index).suit());
        byCard[index] = rank == wildRank ? everySuit : keys[rank] + (1U << (4 * suit));
    }
    return byCard;
}

} // namespace

Evaluator::Evaluator(Wild wild)
{
    static const Tables tables;
    m_tables = &tables;
    m_keys = tables.keys[wild ? static_cast<int>(*wild) : rankCount].data();
}

Evaluator::Tables::Tables()
{
    for (std::uint64_t attempt = 0; !tryKeys(attempt);)
        ++attempt;
}

/// False if these keys give two patterns the same bucket and slot, which no shift can part.
bool Evaluator::Tables::tryKeys(std::uint64_t attempt)
{
    Random random(attempt);
    RankKeys rankKeys{};
    for (Key &key : rankKeys)
        key = random.next() << 32;
    for (int wildRank = 0; wildRank <= rankCount; ++wildRank)
        keys[wildRank] = cardKeys(rankKeys, wildRank);

    std::vector<Rank> ranks;
    std::vector<Pattern> patterns;
    listPatterns(ranks, 0, rankKeys, patterns);
    std::ranges::sort(patterns, {}, &Pattern::sum);

    mixed.fill({});
    for (auto first = patterns.begin(); first != patterns.end();) {
        const std::size_t bucket = bucketOf(first->sum);
        const auto last = std::find_if(first, patterns.end(), [&](const Pattern &pattern) {
            return bucketOf(pattern.sum) != bucket;
        });
        std::uint16_t shift = 0;
        const auto isTaken = [&](const Pattern &pattern) {
            return mixed[slotOf(pattern.sum, shift)] != Strength{};
        };
        while (shift < slotCount && std::any_of(first, last, isTaken))
            ++shift;
        shifts[bucket] = shift;
        for (; first != last; ++first) {
            if (isTaken(*first))
                return false;
            mixed[slotOf(first->sum, shift)] = first->mixed;
            suited[slotOf(first->sum, shift)] = first->suited;
        }
    }
    return true;
}

} // namespace sobremesa::viuda
