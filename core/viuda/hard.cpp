#include "core/viuda/hard.h"

#include "core/viuda/advice.h"
#include "core/viuda/inference.h"
#include "core/viuda/playout.h"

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

std::vector<Candidate> candidatesFor(const View &view, const Evaluator &evaluate)
{
    const Command habit =
        normalMove({view.table, *view.hand, view.middle ? &*view.middle : nullptr, evaluate});
    std::vector<Candidate> candidates;
    for (const Command &move : legalMoves(view))
        candidates.push_back({move, move == habit, evaluate(handAfter(view, move))});
    return candidates;
}

} // namespace

Command hardMove(const View &view, const Memory &memory, Random &random)
{
    const Evaluator evaluate(view.table.wild());
    const Inference inference(view, memory, guessesPerRival, random);
    // The others play in the manner that they have shown so far.
    const auto moveOf = [&](const Glance &glance) {
        const Seat seat = glance.table.turn;
        return seat == view.seat || memory.of(seat).knocksEarly ? normalMove(glance)
                                                                : greedyMove(glance);
    };
    std::vector<Candidate> candidates = candidatesFor(view, evaluate);
    for (const Stage &stage : stages) {
        candidates.resize(std::min(stage.moves, candidates.size()));
        // Every move meets the same deals, so that luck cancels out of their differences.
        for (int deal = 0; deal < stage.deals; ++deal) {
            const State imagined = inference.imagine(random);
            for (Candidate &candidate : candidates)
                candidate.losses +=
                    endsLowest(imagined, candidate.command, evaluate, moveOf) ? 1 : 0;
        }
        std::ranges::stable_sort(candidates, {}, &Candidate::order);
    }
    return candidates.front().command;
}

} // namespace sobremesa::viuda
