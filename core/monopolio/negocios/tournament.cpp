#include "core/monopolio/negocios/tournament.h"

#include "core/match/many_matches.h"
#include "core/monopolio/negocios/rules.h"

namespace sobremesa::monopolio::negocios {

View Tournament::game(qint64 index) const
{
    Random seeds = Random::stream(seed, index);
    State state = start(seeds.next());
    while (state.view.phase != Phase::Over) {
        const Level level = levels[state.view.turn.index];
        if (negocios::play(state, chooseMove(level, state.view, Random(seeds.next())), NoEvents{}))
            qFatal("A computer player chose a move that the rules refuse.");
    }
    return state.view;
}

Tournament::Totals Tournament::play(int threads, const std::function<void(qint64)> &progress) const
{
    const auto playOne = [this](Totals &totals, qint64 index) {
        const View end = game(index);
        totals.rounds += end.round;
        ++totals.bankruptcies[end.turn.index];
        const qint64 winners = std::ranges::count(end.balances, std::ranges::max(end.balances));
        for (int seat = 0; seat < playerCount; ++seat) {
            totals.wins[seat] += wins(end, {seat}) ? 1 : 0;
            totals.twelfths[seat] += wins(end, {seat}) ? 12 / winners : 0;
        }
    };
    Totals all;
    for (const Totals &part : playMatches<Totals>(matches, threads, playOne, progress)) {
        all.rounds += part.rounds;
        for (int seat = 0; seat < playerCount; ++seat) {
            all.wins[seat] += part.wins[seat];
            all.twelfths[seat] += part.twelfths[seat];
            all.bankruptcies[seat] += part.bankruptcies[seat];
        }
    }
    return all;
}

} // namespace sobremesa::monopolio::negocios
