#pragma once

#include <QStringView>

#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>

namespace sobremesa {

using Seed = std::uint64_t;

/// A decimal number from 0 to 2^64 − 1, and nothing else.
std::optional<Seed> parseSeed(QStringView text);

/// From the system's entropy.
Seed freshSeed();

/// SplitMix64 with a bounded draw and a shuffle of its own, because the standard library's differ
/// between builds. Stored matches depend on every bit of its output.
class Random
{
public:
    constexpr explicit Random(Seed seed = 0) : m_state(seed) {}

    /// One of a seed's many unrelated streams.
    static constexpr Random stream(Seed seed, std::uint64_t index)
    {
        return Random(mix(mix(seed) + mix(index + step)));
    }

    constexpr std::uint64_t next() { return mix(m_state += step); }

    /// Exactly uniform in 0 … bound − 1, by multiplying and rejecting the uneven remainder.
    constexpr int below(int bound)
    {
        const auto range = static_cast<std::uint32_t>(bound);
        std::uint64_t product = (next() >> 32) * range;
        if (static_cast<std::uint32_t>(product) < range) {
            const std::uint32_t uneven = (0U - range) % range;
            while (static_cast<std::uint32_t>(product) < uneven)
                product = (next() >> 32) * range;
        }
        return static_cast<int>(product >> 32);
    }

    template <typename List>
    constexpr const auto &pick(const List &items)
    {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <typename List>
    constexpr void shuffle(List &items)
    {
        for (int i = static_cast<int>(std::size(items)) - 1; i > 0; --i)
            std::swap(items[i], items[below(i + 1)]);
    }

    bool operator==(const Random &) const = default;

private:
    static constexpr std::uint64_t step = 0x9E3779B97F4A7C15;

    static constexpr std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state;
};

} // namespace sobremesa
