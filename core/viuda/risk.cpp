#include "core/viuda/risk.h"

#include "core/viuda/inference.h"
#include "core/viuda/playout.h"

namespace sobremesa::viuda {

std::vector<int> countLosses(const View &view, const Memory &memory, std::span<const Command> moves,
                             int deals, Random &random)
{
    constexpr int guessesForADeal = 4;
    const Evaluator evaluate(view.table.wild());
    const Inference inference(view, memory, deals * guessesForADeal, random);
    std::vector<int> losses(moves.size());
    for (int deal = 0; deal < deals; ++deal) {
        State imagined = inference.imagine(random);
        inference.settle(imagined, memory, random);
        const std::uint64_t manners = random.next();
        const auto moveOf = [&](const Glance &glance) {
            const Seat seat = glance.table.turn;
            const bool isSound = seat == view.seat || memory.of(seat).knocksEarly ||
                                 (manners >> seat.index & 1) != 0;
            return isSound ? normalMove(glance) : greedyMove(glance);
        };
        for (std::size_t move = 0; move < moves.size(); ++move)
            losses[move] += endsLowest(imagined, moves[move], evaluate, moveOf) ? 1 : 0;
    }
    return losses;
}

bool isRashKnock(const View &view, const Memory &memory, const Command &command)
{
    constexpr int deals = 150;
    if (!knocks(command) || check(view.table, command))
        return false;
    Random random;
    return 3 * countLosses(view, memory, {&command, 1}, deals, random).front() >= 2 * deals;
}

} // namespace sobremesa::viuda
