#include "core/muertos/search/search.h"

#include "core/muertos/solver.h"
#include "core/muertos/symmetry.h"

#include <algorithm>
#include <numeric>

namespace sobremesa::muertos::search {
namespace {

constexpr int noLimit = UINT16_MAX;
constexpr std::size_t largestSmallSet = 24;

} // namespace

Search::Search(int memoryBits) : m_memory(std::size_t{2} << memoryBits)
{
    Random random;
    for (int secret = 0; secret < secretCount; ++secret)
        m_hashes.push_back({random.next(), random.next()});
}

int Search::cost(const Attempts &attempts)
{
    return solve(enter(attempts), noLimit).cost;
}

Code Search::bestGuess(const Attempts &attempts)
{
    const int least = cost(attempts);
    return allSecrets()[choose(enter(attempts), least + 1).guess];
}

std::vector<Index> Search::enter(const Attempts &attempts)
{
    m_guessesMade.clear();
    for (const Attempt &attempt : attempts)
        m_guessesMade.push_back(attempt.guess);
    std::vector<Index> secrets;
    for (Index secret = 0; secret < secretCount; ++secret) {
        if (!firstAgainst(attempts, allSecrets()[secret]))
            secrets.push_back(secret);
    }
    return secrets;
}

std::pair<Search::Memo *, std::uint64_t> Search::memoOf(Secrets secrets)
{
    std::uint64_t place = 0;
    std::uint64_t check = 0;
    for (const Index secret : secrets) {
        place ^= m_hashes[secret][0];
        check ^= m_hashes[secret][1];
    }
    // Apart, so that the many cheap results do not push out the few dear ones.
    const std::size_t half = m_memory.size() / 2;
    return {&m_memory[(place & (half - 1)) + (secrets.size() > largestSmallSet ? half : 0)], check};
}

Search::Bound Search::glance(Secrets secrets)
{
    if (const auto cost = m_bounds.obviousCost(secrets))
        return {*cost, true};
    const auto [memo, check] = memoOf(secrets);
    if (memo->check != check)
        *memo = {check, static_cast<std::uint16_t>(m_bounds.ofSet(secrets))};
    return {memo->cost, memo->isExact};
}

Search::Bound Search::solve(Secrets secrets, int limit)
{
    if (const Bound known = glance(secrets); known.isExact || known.cost >= limit)
        return known;
    const int cost = choose(secrets, limit).cost;
    const auto [memo, check] = memoOf(secrets);
    *memo = {check, static_cast<std::uint16_t>(cost), cost < limit};
    return {cost, cost < limit};
}

Search::Choice Search::choose(Secrets secrets, int limit)
{
    const Bounds::ByGuess bounds = m_bounds.ofGuesses(secrets);
    Choice best{limit};
    for (const Index guess : worthTrying(secrets, bounds, limit)) {
        if (bounds.cost[guess] >= best.cost)
            continue;
        m_guessesMade.push_back(allSecrets()[guess]);
        const int cost = costWith(guess, secrets, bounds.branching, best.cost);
        m_guessesMade.pop_back();
        if (cost < best.cost)
            best = {cost, guess};
    }
    return best;
}

std::vector<Index> Search::worthTrying(Secrets secrets, const Bounds::ByGuess &bounds,
                                       int limit) const
{
    std::vector<Code> possible;
    for (const Index secret : secrets)
        possible.push_back(allSecrets()[secret]);
    const Symmetry symmetry(m_guessesMade, possible);
    std::vector<std::pair<int, Index>> ranked;
    for (Index guess = 0; guess < secretCount; ++guess) {
        if (bounds.cost[guess] >= limit || !symmetry.isFirstOfItsKind(allSecrets()[guess]))
            continue;
        // The usual cost only orders the work: a good guess met early cuts off the most.
        int promise = bounds.cost[guess];
        if (secrets.size() > largestSmallSet) {
            const auto sizes = partSizes(secrets, guess);
            promise = std::accumulate(sizes.begin(), sizes.begin() + hitIndex, 0,
                                      [](int sum, int size) { return sum + usualCost(size); });
        }
        ranked.emplace_back(promise, guess);
    }
    std::ranges::sort(ranked);
    std::vector<Index> guesses(ranked.size());
    std::ranges::transform(ranked, guesses.begin(), [](const auto &entry) { return entry.second; });
    return guesses;
}

std::array<int, Counts::indexCount> Search::partSizes(Secrets secrets, Index guess) const
{
    std::array<int, Counts::indexCount> sizes{};
    for (const Index secret : secrets)
        ++sizes[m_bounds.countsIndex(secret, guess)];
    return sizes;
}

int Search::costWith(Index guess, Secrets secrets, int branching, int limit)
{
    const auto sizes = partSizes(secrets, guess);
    std::array<int, Counts::indexCount> ends{};
    std::exclusive_scan(sizes.begin(), sizes.end(), ends.begin(), 0);
    std::vector<Index> sorted(secrets.size());
    for (const Index secret : secrets)
        sorted[ends[m_bounds.countsIndex(secret, guess)]++] = secret;

    std::array<Part, hitIndex> room;
    std::size_t count = 0;
    auto total = static_cast<int>(secrets.size());
    for (int index = 0; index < hitIndex; ++index) {
        const int size = sizes[index];
        if (size == std::ssize(secrets))
            return noLimit; // The guess tells nothing.
        const int cost = costAtLeast(size, branching);
        total += cost;
        if (size > 2)
            room[count++] = {Secrets(sorted).subspan(ends[index] - size, size), {cost}};
    }
    const std::span parts(room.data(), count);
    std::ranges::stable_sort(parts, std::greater(),
                             [](const Part &part) { return part.secrets.size(); });
    for (auto part = parts.begin(); part != parts.end() && total < limit; ++part) {
        const Bound seen = glance(part->secrets);
        const int cost = std::max(seen.cost, part->bound.cost);
        total += cost - part->bound.cost;
        part->bound = {cost, seen.isExact};
    }
    while (total < limit &&
           !std::ranges::all_of(parts, [](const Part &part) { return part.bound.isExact; }))
        total = raise(parts, total, limit);
    return total;
}

/// Proving that a set costs a little more than its bound is far cheaper than finding what it does
/// cost. So each part, from the smallest, is asked for only its share of what the limit still
/// needs.
int Search::raise(std::span<Part> parts, int total, int limit)
{
    const auto slackOf = [&](const Part &part) {
        const auto size = static_cast<int>(part.secrets.size());
        const int usual = usualCost(size) / usualCost(1) - part.bound.cost;
        return part.bound.isExact ? 0 : std::max(usual, 1 + size / 16);
    };
    int slack = 0;
    for (const Part &part : parts)
        slack += slackOf(part);
    for (auto part = parts.rbegin(); part != parts.rend() && total < limit; ++part) {
        const int own = slackOf(*part);
        if (own == 0)
            continue;
        const int share = ((limit - total) * own + slack - 1) / slack;
        const Bound raised = solve(part->secrets, part->bound.cost + share);
        total += raised.cost - part->bound.cost;
        part->bound = raised;
        slack -= own;
    }
    return total;
}

} // namespace sobremesa::muertos::search
