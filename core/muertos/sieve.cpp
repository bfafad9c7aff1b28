#include "core/muertos/sieve.h"

#include <algorithm>

namespace sobremesa::muertos {
namespace {

/// A bit for each secret of a batch.
using Secrets = std::uint64_t;
constexpr int batchSize = 64;

struct Batch {
    Secrets all = 0;
    std::array<Secrets, digitCount> withDigit{};
    std::array<std::array<Secrets, digitCount>, codeLength> withDigitAt{};
};

const std::vector<Batch> &batches()
{
    static const std::vector<Batch> made = [] {
        std::vector<Batch> list((secretCount + batchSize - 1) / batchSize);
        for (int index = 0; index < secretCount; ++index) {
            Batch &batch = list[index / batchSize];
            const Secrets bit = Secrets{1} << (index % batchSize);
            batch.all |= bit;
            for (int place = 0; place < codeLength; ++place) {
                const int digit = allSecrets()[index].digits[place];
                batch.withDigit[digit] |= bit;
                batch.withDigitAt[place][digit] |= bit;
            }
        }
        return list;
    }();
    return made;
}

/// Those that are in exactly so many of four sets: each bit's sum, as an adder would make it.
Secrets inExactly(int count, Secrets a, Secrets b, Secrets c, Secrets d)
{
    const Secrets ones = a ^ b ^ c ^ d;
    const Secrets twos = (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d));
    const Secrets fours = a & b & c & d;
    const auto agreeing = [count](int weight, Secrets bits) {
        return (count & weight) != 0 ? bits : ~bits;
    };
    return agreeing(1, ones) & agreeing(2, twos) & agreeing(4, fours);
}

Secrets allowedBy(Code guess, Counts counts, const Batch &batch)
{
    const auto [a, b, c, d] = guess.digits;
    const auto &at = batch.withDigitAt;
    const auto &with = batch.withDigit;
    return inExactly(counts.muertos, at[0][a], at[1][b], at[2][c], at[3][d]) &
           inExactly(counts.muertos + counts.heridos, with[a], with[b], with[c], with[d]);
}

} // namespace

bool someSecretFits(const Attempts &attempts)
{
    const auto fitsNone = [](const Attempt &attempt) {
        return attempt.counts ? attempt.guess.hasRepeat() || !attempt.counts->arePossible()
                              : !attempt.guess.hasRepeat();
    };
    if (std::ranges::any_of(attempts, fitsNone))
        return false;
    return std::ranges::any_of(batches(), [&](const Batch &batch) {
        Secrets left = batch.all;
        for (auto attempt = attempts.rbegin(); attempt != attempts.rend() && left != 0; ++attempt) {
            if (const auto counts = attempt->counts)
                left &= allowedBy(attempt->guess, *counts, batch);
        }
        return left != 0;
    });
}

} // namespace sobremesa::muertos
