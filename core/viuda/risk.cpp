#include "core/viuda/risk.h"

#include "core/viuda/inference.h"
#include "core/viuda/manners.h"
#include "core/viuda/playout.h"

#include <numeric>

namespace sobremesa::viuda {
namespace {

double sumOf(const PerManner &odds)
{
    return std::reduce(odds.begin(), odds.end());
}

Manner drawManner(const PerManner &odds, Random &random)
{
    constexpr int lots = 1 << 20;
    const double lot = sumOf(odds) * random.below(lots) / lots;
    if (lot < odds[0])
        return Manner::Careless;
    return lot < odds[0] + odds[1] ? Manner::Plain : Manner::Planning;
}

Command moveIn(Manner manner, const Glance &glance, Random &random)
{
    if (manner == Manner::Careless)
        return easyMove(glance, random);
    return manner == Manner::Plain ? greedyMove(glance) : normalMove(glance);
}

/// The playouts overstate a middling risk, since later hints play better than they do. What
/// happened at each tenth was fitted to bench_hints, from the seeds 0 and 1,000,000.
int corrected(int losses, int deals)
{
    constexpr std::array happened{0, 102, 188, 272, 368, 478, 592, 708, 815, 910, 1000};
    const auto [tenth, rest] = std::div(10 * losses, deals);
    return happened[tenth] +
           (rest == 0 ? 0 : (happened[tenth + 1] - happened[tenth]) * rest / deals);
}

} // namespace

std::vector<int> risksOf(const View &view, const Memory &memory, std::span<const Command> moves,
                         int deals, Random &random)
{
    constexpr int guessesForADeal = 8;
    constexpr double heaviest = 0x1p45;
    const Table &table = view.table;
    const Evaluator evaluate(table.wild());
    PerSeat<PerManner> habits{};
    for (int seat = 0; seat < table.setup.seats; ++seat)
        habits[seat] = mannersOf(memory.of({seat}));
    const auto oddsOf = [&](Seat seat, const Hand &hand) {
        return weighTurns(habits[seat.index], hand, memory.of(seat).turns, evaluate);
    };
    const Inference::Weigh weigh = [&](Seat seat, const Hand &hand) {
        return static_cast<std::uint64_t>(sumOf(oddsOf(seat, hand)) * heaviest) + 1;
    };
    const Inference inference(view, memory, deals * guessesForADeal, random, weigh);

    std::vector<int> losses(moves.size());
    for (int deal = 0; deal < deals; ++deal) {
        State imagined = inference.imagine(random);
        inference.settle(imagined, weigh, random);
        PerSeat<Manner> manners{};
        manners[view.seat.index] = Manner::Planning;
        for (Seat seat = table.rightOf(view.seat); seat != view.seat; seat = table.rightOf(seat))
            manners[seat.index] = drawManner(oddsOf(seat, imagined.hands[seat.index]), random);
        const Seed whims = random.next();
        for (std::size_t move = 0; move < moves.size(); ++move) {
            Random whim(whims);
            const auto moveOf = [&](const Glance &glance) {
                return moveIn(manners[glance.table.turn.index], glance, whim);
            };
            losses[move] += endsLowest(imagined, moves[move], evaluate, moveOf) ? 1 : 0;
        }
    }
    for (int &count : losses)
        count = corrected(count, deals);
    return losses;
}

bool isRashKnock(const View &view, const Memory &memory, const Command &command)
{
    constexpr int deals = 150;
    if (!knocks(command) || check(view.table, command))
        return false;
    Random random;
    return 3 * risksOf(view, memory, {&command, 1}, deals, random).front() >= 2 * certainLoss;
}

} // namespace sobremesa::viuda
