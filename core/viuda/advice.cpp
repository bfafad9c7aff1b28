#include "core/viuda/advice.h"

#include "core/viuda/habits.h"
#include "core/viuda/inference.h"
#include "core/viuda/rules.h"

namespace sobremesa::viuda {
namespace {

/// Most moves are plainly bad, so each stage plays more deals with fewer of them.
struct Stage {
    std::size_t moves;
    int deals;
};
constexpr std::array<Stage, 3> stages{{{SIZE_MAX, 40}, {9, 120}, {3, 440}}};
constexpr int guessesPerRival = 2000;

struct Candidate {
    Command command;
    bool isHabit = false; ///< It is what `normal` would do.
    Strength strength;
    int losses = 0;

    /// Where the samples cannot tell moves apart, the natural one is the one to make.
    [[nodiscard]] auto order() const { return std::tuple(losses, !isHabit, ~strength.value); }
};

/// Plays the round to its end. The others play in the manner that they have shown so far.
bool losesChip(State state, const Command &first, const Memory &memory, const Evaluator &evaluate)
{
    const Table &table = state.table;
    const Seat self = table.turn;
    const int chips = table.chips[self.index];
    for (play(state, first, NoEvents{}); table.isPlaying();) {
        const Glance glance{table, state.hands[table.turn.index],
                            table.phase == Phase::FaceUp ? &state.middle : nullptr, evaluate};
        const bool isSound = table.turn == self || memory.of(table.turn).knocksEarly;
        play(state, isSound ? normalMove(glance) : greedyMove(glance), NoEvents{});
    }
    return table.chips[self.index] < chips;
}

std::vector<Candidate> candidatesFor(const View &view, const Evaluator &evaluate)
{
    const Command habit =
        normalMove({view.table, *view.hand, view.middle ? &*view.middle : nullptr, evaluate});
    std::vector<Candidate> candidates;
    for (const Command &move : legalMoves(view))
        candidates.push_back({move, move == habit, evaluate(handAfter(view, move))});
    return candidates;
}

Advice::Reason reasonFor(const View &view, const Candidate &chosen, const Evaluator &evaluate)
{
    using enum Advice::Reason;
    const bool passes = std::holds_alternative<Pass>(chosen.command);
    if (!view.middle)
        return passes ? HandIsBetter : WidowIsBetter;
    if (view.table.knocker)
        return BestForced;
    if (std::holds_alternative<Knock>(chosen.command))
        return GoodEnough;
    const Strength now = evaluate(*view.hand);
    if (passes)
        return bestSwap(*view.hand, *view.middle, evaluate).strength > now ? Waits : NothingHelps;
    return chosen.strength > now ? Improves : Prepares;
}

} // namespace

Advice advise(const View &view, const Memory &memory, Random random)
{
    const Evaluator evaluate(view.table.wild());
    const Inference inference(view, memory, guessesPerRival, random);
    std::vector<Candidate> candidates = candidatesFor(view, evaluate);
    int samples = 0;
    for (const Stage &stage : stages) {
        candidates.resize(std::min(stage.moves, candidates.size()));
        // Every move meets the same deals, so that luck cancels out of their differences.
        for (int deal = 0; deal < stage.deals; ++deal, ++samples) {
            const State imagined = inference.imagine(random);
            for (Candidate &candidate : candidates)
                candidate.losses +=
                    losesChip(imagined, candidate.command, memory, evaluate) ? 1 : 0;
        }
        std::ranges::stable_sort(candidates, {}, &Candidate::order);
    }
    const Candidate &best = candidates.front();
    return {best.command, reasonFor(view, best, evaluate), handAfter(view, best.command),
            best.losses, samples};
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
