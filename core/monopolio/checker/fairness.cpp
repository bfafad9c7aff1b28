#include "core/monopolio/checker/fairness.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

namespace sobremesa::monopolio::checker {
namespace {

/// Half of the false alarms go to the classic mistake, and the other seven tests share the rest.
constexpr double levelOfFlatSums = 0.001;
constexpr double levelOfOthers = levelOfFlatSums / 7;
/// Below this, even one draw from 2 to 12 would pass more often than not.
constexpr qint64 fewestThrows = 32;
constexpr double fewestExpected = 10;

constexpr std::array<double, 11> waysOfSums{1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1};
constexpr std::array<double, 6> waysOfFaces{1, 1, 1, 1, 1, 1};
constexpr std::array<double, 6> waysOfDistances{6, 10, 8, 6, 4, 2}; ///< From a sum of 7.

template <typename Number, std::size_t count>
Number totalOf(const std::array<Number, count> &numbers)
{
    return std::accumulate(numbers.begin(), numbers.end(), Number{0});
}

/// The chance that so many draws of 0, 1, 2…, in those proportions, add up to this much or more.
/// It is exact until the normal curve is as good.
template <std::size_t count>
double chanceOfAtLeast(qint64 total, qint64 draws, const std::array<double, count> &ways)
{
    constexpr qint64 mostExactDraws = 600;
    const double all = totalOf(ways);
    if (draws > mostExactDraws) {
        double mean = 0;
        double square = 0;
        for (std::size_t value = 0; value < count; ++value) {
            mean += static_cast<double>(value) * ways[value] / all;
            square += static_cast<double>(value * value) * ways[value] / all;
        }
        const auto n = static_cast<double>(draws);
        const double excess = static_cast<double>(total) - 0.5 - n * mean;
        return std::erfc(excess / std::sqrt(2 * n * (square - mean * mean))) / 2;
    }
    std::vector<double> chances{1};
    for (qint64 draw = 0; draw < draws; ++draw) {
        std::vector<double> next(chances.size() + count - 1);
        for (std::size_t value = 0; value < count; ++value) {
            for (std::size_t soFar = 0; soFar < chances.size(); ++soFar)
                next[soFar + value] += chances[soFar] * (ways[value] / all);
        }
        chances = std::move(next);
    }
    return std::accumulate(chances.begin() + total, chances.end(), 0.0);
}

/// By Pearson's χ², if there are counts enough for it.
template <std::size_t count>
bool areUneven(const std::array<qint64, count> &counts, const std::array<double, count> &ways)
{
    const double each = static_cast<double>(totalOf(counts)) / totalOf(ways);
    if (each < fewestExpected)
        return false;
    double half = 0;
    for (std::size_t i = 0; i < count; ++i)
        half += std::pow(static_cast<double>(counts[i]) - each * ways[i], 2) / (each * ways[i]) / 2;
    // The tail of χ² grows by a term for every two degrees of freedom.
    const bool isOdd = (count - 1) % 2 == 1;
    double tail = isOdd ? std::erfc(std::sqrt(half)) : 0;
    double term = std::exp(-half) * (isOdd ? 2 * std::sqrt(half) * std::numbers::inv_sqrtpi : 1);
    for (std::size_t degrees = isOdd ? 3 : 2; degrees < count; degrees += 2) {
        tail += term;
        term *= half / (static_cast<double>(degrees) / 2);
    }
    return tail < levelOfOthers;
}

bool isTooOftenForOneInSix(qint64 times, qint64 throws)
{
    return chanceOfAtLeast(times, throws, std::array{5.0, 1.0}) < levelOfOthers;
}

} // namespace

void DiceCount::add(qint64 die1, qint64 die2, qint64 sum, qint64 rentDie)
{
    const auto isFace = [](qint64 die) { return die >= 1 && die <= 6; };
    const bool hasBoth = isFace(die1) && isFace(die2);
    if (hasBoth) {
        sum = die1 + die2;
        ++m_faces[die1 - 1];
        ++m_faces[die2 - 1];
        m_doubles += die1 == die2 ? 1 : 0;
    }
    if (sum >= 2 && sum <= 12)
        ++m_sums[sum - 2];
    if (isFace(rentDie))
        ++m_rentFaces[rentDie - 1];
    if (isFace(rentDie) && hasBoth) {
        ++m_rentsWithDice;
        m_copies[0] += rentDie == die1 ? 1 : 0;
        m_copies[1] += rentDie == die2 ? 1 : 0;
    }
}

Fairness DiceCount::verdict() const
{
    const qint64 throws = totalOf(m_sums);
    const qint64 pairs = totalOf(m_faces) / 2;
    qint64 distance = 0;
    for (int sum = 2; sum <= 12; ++sum)
        distance += m_sums[sum - 2] * std::abs(sum - 7);

    // One die thrown for both also spreads the sums, so that is asked first.
    const bool hasManyDoubles = isTooOftenForOneInSix(m_doubles, pairs);
    if (hasManyDoubles && m_doubles == pairs)
        return Fairness::LinkedDice;
    if (chanceOfAtLeast(distance, throws, waysOfDistances) < levelOfFlatSums)
        return Fairness::FlatSums;
    if (areUneven(m_faces, waysOfFaces))
        return Fairness::UnevenFaces;
    if (hasManyDoubles ||
        chanceOfAtLeast(pairs - m_doubles, pairs, std::array{1.0, 5.0}) < levelOfOthers)
        return Fairness::LinkedDice;
    if (areUneven(m_sums, waysOfSums))
        return Fairness::UnevenSums;
    if (isTooOftenForOneInSix(std::ranges::max(m_copies), m_rentsWithDice))
        return Fairness::CopiedRentDie;
    if (areUneven(m_rentFaces, waysOfFaces))
        return Fairness::UnevenRentDie;
    return throws < fewestThrows ? Fairness::TooFew : Fairness::Fair;
}

} // namespace sobremesa::monopolio::checker
