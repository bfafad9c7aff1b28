#include "core/viuda/aim.h"

#include "core/viuda/advice.h"
#include "core/viuda/habits.h"

namespace sobremesa::viuda {
namespace {

/// The best straight or flush that one natural card, out of sight, would make.
Aim bestDraw(const Hand &hand, const Hand &middle, Wild wild)
{
    const Evaluator evaluate(wild);
    Aim best;
    for (int index = 0; index < deckSize; ++index) {
        const Card card(index);
        if (card.isWild(wild) || holds(hand, card) || holds(middle, card))
            continue;
        for (const Card give : hand) {
            const Strength made = evaluate(swapped(hand, give, card));
            const bool isDraw =
                made.category() == Category::Straight || made.category() == Category::Flush;
            if (isDraw && made > best.strength)
                best = {Aim::Kind::Draws, card, made};
        }
    }
    return best;
}

} // namespace

Aim aimOf(const View &view, const Command &command)
{
    const Table &table = view.table;
    if (!view.middle || table.knocker || knocks(command) || table.lap() == lastLap)
        return {};
    const Evaluator evaluate(table.wild());
    const Hand hand = handAfter(view, command);
    const Category made = evaluate(hand).category();
    if (made >= Category::Straight)
        return {};
    Hand middle = std::holds_alternative<SwapAll>(command) ? *view.hand : *view.middle;
    if (const auto *swap = std::get_if<Swap>(&command))
        middle = swapped(middle, swap->take, swap->give);

    const RatedSwap next = bestSwap(hand, middle, evaluate);
    const Category before = evaluate(*view.hand).category();
    const bool isAStep = hand != *view.hand && next.strength.category() > std::max(made, before);
    if (isAStep && next.strength.category() >= Category::Straight)
        return {Aim::Kind::Completes, next.swap.take, next.strength};
    if (const Aim draw = bestDraw(hand, middle, table.wild());
        draw.kind == Aim::Kind::Draws && made <= before)
        return draw;
    return isAStep ? Aim{Aim::Kind::Completes, next.swap.take, next.strength} : Aim{};
}

} // namespace sobremesa::viuda
