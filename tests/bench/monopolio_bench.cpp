// Turns a second of the simulation, beside a plain loop that plays the same game.
#include "core/monopolio/match.h"
#include "core/monopolio/negocios/match.h"
#include "core/monopolio/simulation.h"
#include "tests/bench/timing.h"

#include <cstdio>
#include <future>
#include <random>

namespace {

using namespace sobremesa;
using namespace sobremesa::monopolio;

struct Played {
    qint64 turns = 0;
    double meanRounds = 0;
};

/// The exercise as a capable student would write it. It keeps no figures but the length.
class PlainLoop
{
public:
    Played run(const Experiment &experiment)
    {
        qint64 rounds = 0;
        for (qint64 game = 0; game < experiment.games; ++game)
            rounds += playGame(experiment.settings);
        return {m_turns, static_cast<double>(rounds) / static_cast<double>(experiment.games)};
    }

private:
    qint64 playGame(const Settings &settings)
    {
        std::array<int, 4> position{};
        std::array<qint64, 4> money{};
        money.fill(settings.startMoney);
        qint64 multiplier = 1;
        for (qint64 round = 1; round <= settings.rounds; ++round) {
            for (int player = 0; player < 4; ++player) {
                playTurn(settings, multiplier, player, position[player], money);
                if (money[player] == 0)
                    return round;
            }
            if (settings.doubleEvery > 0 && round % settings.doubleEvery == 0)
                multiplier = std::min(multiplier * 2, highestMultiplier);
        }
        return settings.rounds;
    }

    void playTurn(const Settings &settings, qint64 multiplier, int player, int &position,
                  std::array<qint64, 4> &money)
    {
        constexpr int start = -1;
        constexpr int chance = -2;
        static constexpr std::array<int, 24> owners{start, 0,      1, chance, 2, 3, 1, 0,
                                                    2,     chance, 1, 3,      0, 3, 2, chance,
                                                    1,     3,      0, 2,      3, 0, 2, 1};
        ++m_turns;
        position += m_die(m_random) + m_die(m_random);
        if (position >= 24) {
            position -= 24;
            money[player] += settings.salary;
        }
        int payee = owners[position];
        if (payee == start || payee == player)
            return;
        qint64 due = settings.chanceFee;
        if (payee == chance)
            payee = (player + m_rival(m_random)) % 4;
        else
            due = settings.rentPerPip * m_die(m_random);
        const qint64 paid = std::min(due * multiplier, money[player]);
        money[player] -= paid;
        money[payee] += paid;
    }

    std::mt19937 m_random{1};
    std::uniform_int_distribution<int> m_die{1, 6};
    std::uniform_int_distribution<int> m_rival{1, 3};
    qint64 m_turns = 0;
};

Played simulate(const Experiment &experiment, int threads)
{
    Simulation simulation(experiment, threads);
    simulation.wait();
    return {simulation.tally().turns(), simulation.tally().meanRounds()};
}

/// Two plain loops at once share nothing, so they show what a second core can give here.
Played twoPlainLoops(const Experiment &experiment)
{
    auto other = std::async(std::launch::async, [&] { return PlainLoop().run(experiment); });
    const Played own = PlainLoop().run(experiment);
    return {own.turns + other.get().turns, own.meanRounds};
}

void compare(const char *name, const Experiment &experiment)
{
    // The plain loop gets fewer games, so that all run for about as long. They take turns, and
    // each ratio is of neighbours in time, so that a slow spell of the machine falls on both.
    Experiment fewer = experiment;
    fewer.games /= 4;
    const std::array<std::function<Played()>, 4> ways{
        [&] { return twoPlainLoops(fewer); }, [&] { return PlainLoop().run(fewer); },
        [&] { return simulate(experiment, 1); }, [&] { return simulate(experiment, 2); }};
    std::array<bench::Timings, 4> rates;
    std::array<bench::Timings, 3> ratios;
    std::array<Played, 4> played;
    for (int run = 0; run < 5; ++run) {
        std::array<double, 4> rate{};
        for (std::size_t i = 0; i < ways.size(); ++i) {
            bench::Timings time;
            time.measure([&] { played[i] = ways[i](); });
            rate[i] = static_cast<double>(played[i].turns) / time.median() / 1e3;
            rates[i].add(rate[i]);
        }
        ratios[0].add(rate[0] / rate[1]);
        ratios[1].add(rate[2] / rate[1]);
        ratios[2].add(rate[3] / rate[2]);
    }
    std::printf("%-10s %5.1f %6.1f (%.2f) %6.1f (%.2f) %11.2f %12.2f %7.2f\n", name,
                rates[1].median(), rates[2].median(), ratios[1].median(), rates[3].median(),
                ratios[2].median(), ratios[0].median(), played[1].meanRounds, played[2].meanRounds);
}

/// What the window does for the longest game there can be.
void timeLongestGame()
{
    bench::Timings playing;
    bench::Timings replaying;
    for (int run = 0; run < 3; ++run) {
        Record record;
        playing.measure([&] { record = simulatedRecord({.rounds = mostRounds}, false, 1, 0); });
        replaying.measure([&] { Replay::whole(gameRules(), record); });
    }
    std::printf("A million rounds: %.0f ms to jump to the end, %.0f ms to replay the record.\n",
                playing.median(), replaying.median());
}

void timeHardPlayer()
{
    bench::Timings deciding;
    for (Seed seed = 0; seed < 1000; ++seed) {
        for (negocios::State state = negocios::start(seed); state.view.phase != Phase::Over;) {
            negocios::Move move;
            deciding.measure(
                [&] { move = chooseMove(negocios::Level::Hard, state.view, Random()); });
            play(state, move, NoEvents{});
        }
    }
    std::printf("Negocios, hard: %.4f ms a decision at the 99th percentile.\n",
                deciding.percentile(99));
}

} // namespace

int main()
{
    std::puts("Millions of turns a second, median of 5; in brackets, times the column before.");
    std::puts("rules      plain      1 thread     2 threads  2 plain / 1  rounds: plain, ours");
    compare("original", {.settings = Settings::original(), .games = 400'000, .seed = 1});
    compare("inflation", {.settings = Settings::inflation(), .games = 600'000, .seed = 1});
    compare("no salary",
            {.settings = {.salary = 0, .rounds = mostRounds}, .games = 28'000, .seed = 1});
    timeLongestGame();
    timeHardPlayer();
}
