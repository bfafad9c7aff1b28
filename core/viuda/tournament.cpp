#include "core/viuda/tournament.h"

#include "core/viuda/rules.h"

#include <QThreadPool>

#include <atomic>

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
    std::atomic<qint64> next = 0;
    std::vector<PerSeat<qint64>> tallies(threads);
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    for (PerSeat<qint64> &tally : tallies) {
        pool.start([&] {
            PerSeat<qint64> own{};
            for (qint64 index = next++; index < matches; index = next++)
                ++own[winnerOf(index).index];
            tally = own;
        });
    }
    constexpr int reportEveryMs = 100;
    while (!pool.waitForDone(reportEveryMs))
        progress(std::clamp(next - threads, qint64{0}, matches - 1));
    progress(matches);

    PerSeat<qint64> wins{};
    for (const PerSeat<qint64> &tally : tallies)
        std::ranges::transform(wins, tally, wins.begin(), std::plus());
    return wins;
}

} // namespace sobremesa::viuda
