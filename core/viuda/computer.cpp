#include "core/viuda/computer.h"

#include "core/viuda/rules.h"

namespace sobremesa::viuda {
namespace {

struct Option {
    Swap swap;
    Strength strength;
};

/// The best of the 25 swaps. Among equals, the one that leaves the lowest card for the others.
Option bestSwap(const Hand &hand, const Hand &middle, Wild wild)
{
    const auto gift = [&](Card card) { return card.rank() == wild ? deckSize : card.index(); };
    Option best;
    for (const Card give : hand) {
        for (const Card take : middle) {
            const Strength strength = strengthOf(swapped(hand, give, take), wild);
            if (strength > best.strength ||
                (strength == best.strength && gift(give) < gift(best.swap.give)))
                best = {{give, take}, strength};
        }
    }
    return best;
}

/// Everyone's hand gets better with the laps, and only the lowest loses, so a knock needs more
/// late in the round and less at a full table. A little chance keeps it from being read.
Category enoughToKnock(const Table &table, Random &random)
{
    const bool bold = table.lap() == 1 && table.playersIn() > 2 && random.below(4) != 0;
    if (bold)
        return Category::ThreeOfAKind;
    return table.lap() <= 3 ? Category::Straight : Category::Flush;
}

} // namespace

Command chooseMove(const View &view, Random random)
{
    const Table &table = view.table;
    if (!table.isPlaying() || !view.hand)
        return Deal{};
    const Strength now = strengthOf(*view.hand, table.wild());
    if (!view.middle) {
        if (now.category() == Category::HighCard)
            return TakeWidow{};
        return Pass{};
    }
    const Option best = bestSwap(*view.hand, *view.middle, table.wild());
    if (table.knocker)
        return best.swap;
    if (now.category() >= enoughToKnock(table, random))
        return Knock{};
    if (best.strength > now)
        return best.swap;
    return Pass{};
}

} // namespace sobremesa::viuda
