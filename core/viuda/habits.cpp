#include "core/viuda/habits.h"

namespace sobremesa::viuda {
namespace {

using PlacePair = std::pair<int, int>;
constexpr std::array<PlacePair, 10> placePairs{
    {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}};

/// The first step to the best hand that two swaps can make, and that hand's strength.
RatedSwap bestPlan(const Hand &hand, const Hand &middle, const Evaluator &evaluate)
{
    const auto keyOf = [&](const Hand &cards, PlacePair places) {
        return evaluate.keyOf(cards[places.first]) + evaluate.keyOf(cards[places.second]);
    };
    const Evaluator::Key whole = evaluate.keyOf(hand);
    std::uint64_t best = 0;
    for (std::size_t give = 0; give < placePairs.size(); ++give) {
        const Evaluator::Key kept = whole - keyOf(hand, placePairs[give]);
        for (std::size_t take = 0; take < placePairs.size(); ++take) {
            const std::uint64_t strength = evaluate(kept + keyOf(middle, placePairs[take])).value;
            best = std::max(best, strength << 8 | give << 4 | take);
        }
    }

    // Someone may knock before the second step, so the first should be the better half.
    const PlacePair gives = placePairs[best >> 4 & 0xF];
    const PlacePair takes = placePairs[best & 0xF];
    RatedSwap first;
    for (const Card give : {hand[gives.first], hand[gives.second]}) {
        for (const Card take : {middle[takes.first], middle[takes.second]}) {
            const Strength strength = evaluate(whole - evaluate.keyOf(give) + evaluate.keyOf(take));
            if (strength > first.strength)
                first = {{give, take}, strength};
        }
    }
    return {first.swap, {static_cast<std::uint32_t>(best >> 8)}};
}

Command swapOrPass(const Table &table, const RatedSwap &best, Strength now)
{
    return table.isSwapForced() || best.strength > now ? Command(best.swap) : Pass{};
}

} // namespace

RatedSwap bestSwap(const Hand &hand, const Hand &middle, const Evaluator &evaluate)
{
    // A swap's cards ride below its strength, so that one maximum with no branch finds it.
    constexpr std::uint64_t byte = 0xFF;
    const Evaluator::Key whole = evaluate.keyOf(hand);
    std::uint64_t best = 0;
    for (const Card give : hand) {
        const Evaluator::Key kept = whole - evaluate.keyOf(give);
        const std::uint64_t given = (byte - give.index()) << 8;
        for (const Card take : middle) {
            const std::uint64_t strength = evaluate(kept + evaluate.keyOf(take)).value;
            best = std::max(best, strength << 16 | given | take.index());
        }
    }
    return {{Card(static_cast<int>(~best >> 8 & byte)), Card(static_cast<int>(best & byte))},
            {static_cast<std::uint32_t>(best >> 16)}};
}

Command greedyMove(const Glance &glance)
{
    const Strength now = glance.evaluate(glance.hand);
    if (glance.middle == nullptr)
        return now.category() == Category::HighCard ? Command(TakeWidow{}) : Pass{};
    if (!glance.table.knocker && now.category() >= Category::Straight)
        return Knock{};
    const RatedSwap best = bestSwap(glance.hand, *glance.middle, glance.evaluate);
    return swapOrPass(glance.table, best, now);
}

Command normalMove(const Glance &glance)
{
    const Table &table = glance.table;
    const Strength now = glance.evaluate(glance.hand);
    if (glance.middle == nullptr && table.setup.knockFaceDown &&
        now.category() >= Category::ThreeOfAKind)
        return Knock{};
    if (glance.middle == nullptr)
        return now < Strength::atLeast(Category::Pair, Rank::Ten) ? Command(TakeWidow{}) : Pass{};
    if (!table.knocker && now.category() >= Category::Straight)
        return Knock{};
    const RatedSwap best = bestSwap(glance.hand, *glance.middle, glance.evaluate);
    if (table.knocker)
        return swapOrPass(table, best, now);
    if (best.strength.category() >= Category::Straight)
        return best.swap;
    if (best.strength.category() < Category::ThreeOfAKind && table.lap() < lastLap) {
        const RatedSwap plan = bestPlan(glance.hand, *glance.middle, glance.evaluate);
        if (plan.strength.category() >= Category::Straight)
            return plan.swap;
    }
    // By the third lap the middle has been picked over, and waiting only helps the others.
    if (table.lap() >= 3 && now >= Strength::atLeast(Category::ThreeOfAKind, Rank::Six))
        return Knock{};
    return swapOrPass(table, best, now);
}

Command easyMove(const Glance &glance, Random &random)
{
    const Strength now = glance.evaluate(glance.hand);
    // A beginner is shy of the widow, and too pleased with two pair.
    if (glance.middle == nullptr)
        return now.category() == Category::HighCard && random.below(2) == 0 ? Command(TakeWidow{})
                                                                            : Pass{};
    if (!glance.table.knocker && now.category() >= Category::TwoPair && random.below(3) == 0)
        return Knock{};
    // And overlooks two of the cards in the middle.
    Hand noticed = *glance.middle;
    random.shuffle(noticed);
    noticed[3] = noticed[4] = noticed[0];
    const RatedSwap best = bestSwap(glance.hand, noticed, glance.evaluate);
    return swapOrPass(glance.table, best, now);
}

} // namespace sobremesa::viuda
