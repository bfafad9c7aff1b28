#include "core/muertos/search/bounds.h"

#include <algorithm>
#include <bit>

namespace sobremesa::muertos::search {
namespace {

/// Up to this size, a set is seldom split into a part too large to be finished in two guesses.
constexpr std::size_t largestUncrowded = 24;

/// std::popcount is not vectorised at this width.
std::uint16_t bitCount(std::uint16_t bits)
{
    bits -= (bits >> 1) & 0x5555;
    bits = (bits & 0x3333) + ((bits >> 2) & 0x3333);
    bits = static_cast<std::uint16_t>(bits + (bits >> 4)) & 0x0F0F;
    return static_cast<std::uint16_t>(bits * 0x0101) >> 8;
}

} // namespace

int costAtLeast(int size, int branching)
{
    // Each round of guesses finds at most one secret in each position that it can reach.
    int cost = 0;
    for (int positions = 1; size > 0; positions *= std::max(branching, 1)) {
        cost += size;
        size -= positions;
    }
    return cost;
}

Bounds::Bounds() : m_counts(secretCount * width), m_bits(m_counts.size())
{
    const std::vector<Code> &codes = allSecrets();
    for (std::size_t cell = 0; cell < m_counts.size(); ++cell) {
        const std::size_t guess = cell % width < secretCount ? cell % width : 0;
        const int index = score(codes[cell / width], codes[guess]).value_or(Counts{}).index();
        m_counts[cell] = static_cast<std::uint8_t>(index);
        m_bits[cell] = static_cast<std::uint16_t>((index == hitIndex ? 3 : 1) << index);
    }
}

std::optional<int> Bounds::obviousCost(Secrets secrets) const
{
    constexpr int largestLikely = 8;
    const auto size = static_cast<int>(secrets.size());
    if (size <= 2)
        return costAtLeast(size, 1);
    if (size > largestLikely)
        return std::nullopt;
    int most = 0;
    for (const Index guess : secrets) {
        unsigned bits = 0;
        for (const Index secret : secrets)
            bits |= m_bits[guess * width + secret];
        most = std::max(most, std::popcount(bits));
        if (most > size)
            break;
    }
    // A guess from outside the set costs two for each secret at the least.
    return most >= size ? std::optional(3 * size - most) : std::nullopt;
}

Bounds::Row Bounds::outcomes(Secrets secrets) const
{
    Row bits{};
    const auto row = [&](std::size_t index) {
        return &m_bits[secrets[std::min(index, secrets.size() - 1)] * width];
    };
    for (std::size_t index = 0; index < secrets.size(); index += 4) {
        const std::array rows{row(index), row(index + 1), row(index + 2), row(index + 3)};
        for (int guess = 0; guess < width; ++guess)
            bits[guess] |= rows[0][guess] | rows[1][guess] | rows[2][guess] | rows[3][guess];
    }
    return bits;
}

int Bounds::ofSet(Secrets secrets) const
{
    if (secrets.size() > largestUncrowded)
        return std::ranges::min(ofGuesses(secrets).cost);
    std::uint16_t most = 0;
    for (const std::uint16_t bits : outcomes(secrets))
        most = std::max(most, bitCount(bits));
    return 3 * static_cast<int>(secrets.size()) - most;
}

Bounds::ByGuess Bounds::ofGuesses(Secrets secrets) const
{
    // Every secret takes three guesses, less one for the first of each part and two for a hit.
    const Row bits = outcomes(secrets);
    const auto thrice = static_cast<std::uint16_t>(3 * secrets.size());
    ByGuess bounds;
    std::uint16_t branching = 0;
    for (int guess = 0; guess < width; ++guess) {
        bounds.cost[guess] = thrice - bitCount(bits[guess]);
        branching = std::max(branching, bitCount(bits[guess] & ((1 << hitIndex) - 1)));
    }
    bounds.branching = branching;
    if (secrets.size() > UINT8_MAX)
        addCrowding<std::uint16_t>(secrets, bounds);
    else if (secrets.size() > largestUncrowded)
        addCrowding<std::uint8_t>(secrets, bounds);
    return bounds;
}

/// Adds a guess for each secret of a part that two more guesses cannot reach.
template <typename Counter>
void Bounds::addCrowding(Secrets secrets, ByGuess &bounds) const
{
    constexpr int block = 256;
    const auto reach = static_cast<Counter>(1 + bounds.branching);
    // Rarer counts are left out, which only makes the bound lower: they seldom crowd a part.
    constexpr std::array<std::uint8_t, 8> common{
        Counts{0, 0}.index(), Counts{0, 1}.index(), Counts{0, 2}.index(), Counts{0, 3}.index(),
        Counts{1, 0}.index(), Counts{1, 1}.index(), Counts{1, 2}.index(), Counts{2, 0}.index()};
    for (int first = 0; first < width; first += block) {
        for (const std::uint8_t index : common) {
            std::array<Counter, block> sizes{};
            for (const Index secret : secrets) {
                const std::uint8_t *counts = &m_counts[secret * width + first];
                for (int guess = 0; guess < block; ++guess)
                    sizes[guess] += counts[guess] == index ? 1 : 0;
            }
            for (int guess = 0; guess < block; ++guess)
                bounds.cost[first + guess] += std::max(sizes[guess], reach) - reach;
        }
    }
}

} // namespace sobremesa::muertos::search
