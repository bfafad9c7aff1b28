#include "core/viuda/review.h"

#include "core/viuda/hard.h"
#include "core/viuda/risk.h"
#include "core/viuda/rules.h"

namespace sobremesa::viuda {
namespace {

/// A round taken back from its showdown to its deal.
struct Rewound {
    State state;
    std::vector<Command> moves;  ///< The last first.
    std::optional<Seat> knocker; ///< If the event undone last was a knock.

    void undo(const Showdown &showdown)
    {
        for (int seat = 0; seat < mostSeats; ++seat) {
            if (const auto &shown = showdown.seats[seat]) {
                state.hands[seat] = shown->hand;
                state.table.chips[seat] += shown->lostChip ? 1 : 0;
            }
        }
    }
    void undo(const Knocked &knocked)
    {
        moves.emplace_back(Knock{});
        knocker = knocked.seat;
    }
    void undo(const Swapped &swap)
    {
        Hand &hand = state.hands[swap.seat.index];
        hand = swapped(hand, swap.took, swap.gave);
        add(Swap{swap.gave, swap.took, knocker == swap.seat});
    }
    void undo(const SwappedAll &swap)
    {
        state.hands[swap.seat.index] = swap.gave;
        add(SwapAll{knocker == swap.seat});
    }
    void undo(const TookWidow &took)
    {
        state.middle = std::exchange(state.hands[took.seat.index], took.left);
        add(TakeWidow{});
    }
    void undo(const Passed & /*passed*/) { add(Pass{}); }
    void undo(const WidowTurned &turned) { state.middle = turned.widow; }
    void undo(const Dealt &dealt)
    {
        Table &table = state.table;
        table.phase = Phase::FaceDown;
        table.turn = table.rightOf(dealt.dealer);
        table.passes = table.faceUpTurns = 0;
        table.knocker.reset();
    }
    void undo(const auto & /*news*/) {}

    void add(const Command &move)
    {
        if (knocks(move))
            moves.pop_back();
        moves.push_back(move);
        knocker.reset();
    }
};

Regret judge(const View &view, const Memory &memory, const Command &played)
{
    constexpr int deals = 600;
    Random random;
    const std::array moves{played, hardMove(view, memory, random)};
    const std::vector<int> losses = risksOf(view, memory, moves, deals, random);
    return {.view = view,
            .played = played,
            .riskPercent = Advice{.losses = losses[0], .samples = certainLoss}.riskPercent(),
            .better = adviceFor(view, moves[1], losses[1], certainLoss)};
}

} // namespace

std::optional<Regret> costliestTurn(std::span<const Event> history, const Table &table, Seat seat)
{
    Rewound round;
    round.state.table = table;
    std::size_t deal = history.size();
    do
        std::visit([&](const auto &event) { round.undo(event); }, history[--deal]);
    while (!std::holds_alternative<Dealt>(history[deal]));
    Memory memory;
    for (const Event &event : history.first(deal + 1))
        memory.see(event);

    std::optional<Regret> worst;
    int cost = 3; // In points. Sampling alone can make this much.
    int turn = 0;
    for (auto move = round.moves.rbegin(); move != round.moves.rend(); ++move) {
        if (round.state.table.turn == seat) {
            Regret regret = judge(viewFor(round.state, seat), memory, *move);
            regret.turn = ++turn;
            if (regret.riskPercent - regret.better.riskPercent() > cost) {
                cost = regret.riskPercent - regret.better.riskPercent();
                worst = regret;
            }
        }
        play(round.state, *move, [&](const auto &event) { memory.see(event); });
    }
    return worst;
}

} // namespace sobremesa::viuda
