#include "core/viuda/advice.h"

#include "core/viuda/habits.h"
#include "core/viuda/hard.h"
#include "core/viuda/risk.h"

namespace sobremesa::viuda {
namespace {

Advice::Reason reasonFor(const View &view, const Command &command)
{
    using enum Advice::Reason;
    if (std::holds_alternative<Knock>(command))
        return GoodEnough;
    const bool passes = std::holds_alternative<Pass>(command);
    if (!view.middle)
        return passes ? HandIsBetter : WidowIsBetter;
    if (view.table.isSwapForced())
        return BestForced;
    const Evaluator evaluate(view.table.wild());
    const Strength now = evaluate(*view.hand);
    if (passes)
        return bestSwap(*view.hand, *view.middle, evaluate).strength > now ? Waits : NothingHelps;
    return evaluate(handAfter(view, command)) > now ? Improves : Prepares;
}

} // namespace

Advice advise(const View &view, const Memory &memory, Random random)
{
    // Fresh deals, since the move was picked for being lucky in the first ones.
    constexpr int deals = 500;
    const Command move = hardMove(view, memory, random);
    return adviceFor(view, move, risksOf(view, memory, {&move, 1}, deals, random).front(),
                     certainLoss);
}

Advice adviceFor(const View &view, const Command &command, int losses, int samples)
{
    return {command, reasonFor(view, command), handAfter(view, command), losses,
            samples, aimOf(view, command)};
}

std::vector<Command> legalMoves(const View &view)
{
    std::vector<Command> moves{TakeWidow{}, Pass{}, Knock{}};
    for (int pair = 0; view.hand && view.middle && pair < handSize * handSize; ++pair) {
        for (const bool knocks : {false, true})
            moves.emplace_back(
                Swap{(*view.hand)[pair / handSize], (*view.middle)[pair % handSize], knocks});
    }
    moves.insert(moves.end(), {SwapAll{false}, SwapAll{true}});
    std::erase_if(moves, [&](const Command &move) { return check(view.table, move).has_value(); });
    return moves;
}

Hand handAfter(const View &view, const Command &command)
{
    if (const auto *swap = std::get_if<Swap>(&command))
        return swapped(*view.hand, swap->give, swap->take);
    return std::holds_alternative<SwapAll>(command) ? *view.middle : *view.hand;
}

} // namespace sobremesa::viuda
