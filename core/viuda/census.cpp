#include "core/viuda/census.h"

#include "core/viuda/evaluator.h"

#include <vector>

namespace sobremesa::viuda {
namespace {

/// Steps to the next five cards in ascending order. False after the last.
bool nextCombination(Hand &hand)
{
    int place = handSize - 1;
    while (place >= 0 && hand[place].index() == deckSize - handSize + place)
        --place;
    if (place < 0)
        return false;
    for (int index = hand[place].index() + 1; place < handSize; ++place, ++index)
        hand[place] = Card(index);
    return true;
}

} // namespace

Census takeCensus(Wild wild)
{
    const Evaluator evaluate(wild);
    Census census;
    std::vector<bool> seen(categoryIds.size() << Strength::tieBreakBits);
    Hand hand{Card(0), Card(1), Card(2), Card(3), Card(4)};
    do {
        const Strength strength = evaluate(hand);
        ++census.hands[static_cast<int>(strength.category())];
        census.distinctStrengths += seen[strength.value] ? 0 : 1;
        seen[strength.value] = true;
    } while (nextCombination(hand));
    return census;
}

} // namespace sobremesa::viuda
