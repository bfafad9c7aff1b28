#include "core/viuda/manners.h"

#include <numeric>

namespace sobremesa::viuda {
namespace {

/// People bluff and blunder, so no move is ruled out.
constexpr double slip = 0.0005;

PerManner chanceOfKnock(Strength held, bool isFaceDown)
{
    const Category category = held.category();
    if (isFaceDown)
        return {slip, slip, category >= Category::ThreeOfAKind ? 0.9 : 4 * slip};
    if (category >= Category::Straight)
        return {0.33, 1, 0.9};
    if (category == Category::ThreeOfAKind)
        return {0.33, slip, 0.12};
    return category == Category::TwoPair ? PerManner{0.33, slip, 0.01}
                                         : PerManner{slip, slip, slip};
}

PerManner chanceOfPassFaceDown(Strength held)
{
    if (held.category() == Category::HighCard)
        return {0.5, slip, 0.02};
    return {1, 1, held < Strength::atLeast(Category::Pair, Rank::Ten) ? 0.15 : 1};
}

/// Of a pass, or of a swap that made that hand, by a player who did not knock.
PerManner chanceOfChoice(const Hand &hand, const Memory::Turn &turn, std::optional<Strength> made,
                         const Evaluator &evaluate)
{
    const Strength held = evaluate(hand);
    const Strength chosen = made.value_or(held);
    const Evaluator::Key whole = evaluate.keyOf(hand);
    int better = 0; // The cards of the middle that would have made more.
    bool isBestUse = !made;
    for (const Card take : *turn.middle) {
        Strength best;
        for (const Card give : hand)
            best = std::max(best, evaluate(whole - evaluate.keyOf(give) + evaluate.keyOf(take)));
        better += best > chosen ? 1 : 0;
        isBestUse = isBestUse || best == chosen;
    }
    const bool isSensible = isBestUse && (!made || turn.forced || *made > held);
    if (isSensible && better == 0)
        return {made ? 0.6 : 1, 1, turn.forced ? 1 : 0.75};
    // Of the ten ways to notice three cards of five.
    const std::array noticed = made ? std::array{6, 3, 1, 0, 0, 0} : std::array{10, 4, 1, 0, 0, 0};
    const double careless = isSensible ? noticed[better] / 10.0 : 0;
    return {careless + slip, slip, turn.forced ? 4 * slip : 0.012};
}

/// Takes the hand back to what it was before the turn.
PerManner undoTurn(Hand &hand, const Memory::Turn &turn, const Evaluator &evaluate)
{
    const Strength after = evaluate(hand);
    if (std::holds_alternative<Knock>(turn.command))
        return chanceOfKnock(after, !turn.middle);
    if (!turn.middle)
        return chanceOfPassFaceDown(after);
    const auto *swap = std::get_if<Swap>(&turn.command);
    if (swap != nullptr)
        hand = swapped(hand, swap->take, swap->give);
    PerManner chance =
        chanceOfChoice(hand, turn, swap != nullptr ? std::optional(after) : std::nullopt, evaluate);
    const PerManner knock = turn.forced ? PerManner{} : chanceOfKnock(evaluate(hand), false);
    for (std::size_t manner = 0; manner < chance.size(); ++manner)
        chance[manner] *= 1 + slip - knock[manner];
    return chance;
}

} // namespace

PerManner mannersOf(const Memory::Player &player)
{
    PerManner odds{0.25, 0.3, 0.45};
    for (const Memory::Round &round : player.shown) {
        odds = weighTurns(odds, round.hand, round.turns, Evaluator(round.wild));
        const double total = std::reduce(odds.begin(), odds.end());
        // A seat may change hands, and a person their ways.
        for (double &share : odds)
            share = share / total + 0.005;
    }
    return odds;
}

PerManner weighTurns(PerManner odds, Hand hand, const std::vector<Memory::Turn> &turns,
                     const Evaluator &evaluate)
{
    std::for_each(turns.rbegin(), turns.rend(), [&](const Memory::Turn &turn) {
        std::ranges::transform(odds, undoTurn(hand, turn, evaluate), odds.begin(),
                               std::multiplies());
    });
    return odds;
}

} // namespace sobremesa::viuda
