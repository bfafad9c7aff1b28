#include "core/muertos/solver.h"

#include "core/muertos/rules.h"
#include "core/muertos/strategy.h"
#include "core/muertos/symmetry.h"

#include <climits>
#include <cmath>

namespace sobremesa::muertos {
namespace {

/// Scores a guess against many secrets by adding four rows of bytes, one for each of its digits.
class Splitter
{
public:
    explicit Splitter(const std::vector<Code> &secrets)
    {
        for (int place = 0; place < codeLength; ++place) {
            for (std::uint8_t digit = 0; digit < digitCount; ++digit) {
                for (const Code secret : secrets) {
                    const unsigned wound = secret.digitSet() >> digit & 1;
                    m_worth[place][digit].push_back(secret.digits[place] == digit ? dead : wound);
                }
            }
        }
    }

    [[nodiscard]] int costAfter(Code guess) const
    {
        const auto row = [&](int place) { return m_worth[place][guess.digits[place]].data(); };
        const std::array rows{row(0), row(1), row(2), row(3)};
        std::array<int, hit + 1> sizes{};
        for (std::size_t secret = 0; secret < m_worth[0][0].size(); ++secret)
            ++sizes[rows[0][secret] + rows[1][secret] + rows[2][secret] + rows[3][secret]];
        int cost = 0;
        for (int sum = 0; sum < hit; ++sum)
            cost += usualCost(sizes[sum]);
        return cost;
    }

private:
    /// More than all the wounded can add up to.
    static constexpr std::uint8_t dead = codeLength + 1;
    static constexpr int hit = dead * codeLength;

    std::array<std::array<std::vector<std::uint8_t>, digitCount>, codeLength> m_worth;
};

int possibleCount(const Attempts &attempts)
{
    return static_cast<int>(possibleSecrets(attempts).size());
}

} // namespace

int usualCost(int secrets)
{
    // The curve is fitted to the exact costs that the search finds.
    static const std::vector<int> costs = [] {
        std::vector<int> bySize{0, 16, 48, 80};
        for (int size = 4; size <= secretCount; ++size)
            bySize.push_back(qRound(16 * size * (1.2 + 0.47 * std::log(size))));
        return bySize;
    }();
    return costs[secrets];
}

Code oneStepGuess(const Attempts &attempts)
{
    const std::vector<Code> possible = possibleSecrets(attempts);
    Q_ASSERT(!possible.empty());
    std::vector<Code> made;
    for (const Attempt &attempt : attempts) {
        if (attempt.counts)
            made.push_back(attempt.guess);
    }
    const Symmetry symmetry(made, possible);
    const Splitter splitter(possible);
    Code best = possible.front();
    int least = INT_MAX;
    // Of two that are as good, one that may be the secret is met first and kept.
    for (const auto *guesses : {&possible, &allSecrets()}) {
        for (const Code guess : *guesses) {
            if (!symmetry.isFirstOfItsKind(guess))
                continue;
            if (const int cost = splitter.costAfter(guess); cost < least) {
                least = cost;
                best = guess;
            }
        }
    }
    return best;
}

Code suggestGuess(const Attempts &attempts)
{
    if (std::ssize(attempts) == startingLives - 1)
        return possibleSecrets(attempts).front();
    const auto optimal = optimalGuess(attempts);
    return optimal ? *optimal : oneStepGuess(attempts);
}

std::vector<ReviewStep> review(const Attempts &attempts, std::optional<Code> secret)
{
    if (!secret)
        secret = possibleSecrets(attempts).front();
    std::vector<ReviewStep> steps;
    Attempts known;
    for (const Attempt &attempt : attempts) {
        ReviewStep step{
            .attempt = attempt, .before = possibleCount(known), .suggestion = suggestGuess(known)};
        known.push_back({step.suggestion, score(*secret, step.suggestion)});
        step.afterSuggestion = possibleCount(known);
        known.back() = attempt;
        step.after = possibleCount(known);
        steps.push_back(step);
    }
    return steps;
}

} // namespace sobremesa::muertos
