#include "core/viuda/tournament.h"

#include "core/match/many_matches.h"
#include "core/viuda/rules.h"

namespace sobremesa::viuda {

Seat Tournament::winnerOf(qint64 index) const
{
    Random seeds = Random::stream(seed, index);
    State state = start(setup, seeds.next());
    Memory memory;
    const auto remember = [&](const auto &event) { memory.see(event); };
    while (state.table.phase != Phase::Over) {
        const Seat seat = state.table.turn;
        const Command move =
            chooseMove(levels[seat.index], viewFor(state, seat), memory, Random(seeds.next()));
        if (viuda::play(state, move, remember))
            qFatal("A computer player chose a move that the rules refuse.");
    }
    return state.table.winner();
}

PerSeat<qint64> Tournament::play(int threads, const std::function<void(qint64)> &progress) const
{
    const auto tallies = playMatches<PerSeat<qint64>>(
        matches, threads,
        [this](PerSeat<qint64> &own, qint64 index) { ++own[winnerOf(index).index]; }, progress);
    PerSeat<qint64> wins{};
    for (const PerSeat<qint64> &tally : tallies)
        std::ranges::transform(wins, tally, wins.begin(), std::plus());
    return wins;
}

} // namespace sobremesa::viuda
