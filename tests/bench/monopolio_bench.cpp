// Turns a second of the simulation, beside a plain loop that plays the same game.
#include "core/monopolio/simulation.h"
#include "tests/bench/timing.h"

#include <cstdio>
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

void compare(const char *name, const Experiment &experiment)
{
    // The plain loop gets fewer games, so that all three run for about as long. They take turns,
    // so that a slow spell of the machine falls on all.
    Experiment fewer = experiment;
    fewer.games /= 4;
    std::array<bench::Timings, 3> times;
    std::array<Played, 3> played;
    for (int run = 0; run < 5; ++run) {
        times[0].measure([&] { played[0] = PlainLoop().run(fewer); });
        times[1].measure([&] { played[1] = simulate(experiment, 1); });
        times[2].measure([&] { played[2] = simulate(experiment, 2); });
    }
    const auto rate = [&](int i) {
        return static_cast<double>(played[i].turns) / times[i].median() / 1e3;
    };
    std::printf("%-10s %6.1f %8.1f (%.2f) %8.1f (%.2f) %12.2f %7.2f\n", name, rate(0), rate(1),
                rate(1) / rate(0), rate(2), rate(2) / rate(1), played[0].meanRounds,
                played[1].meanRounds);
}

} // namespace

int main()
{
    std::puts("Millions of turns a second, median of 5; in brackets, times the column before.");
    std::puts("rules       plain        1 thread       2 threads  mean rounds: plain, ours");
    compare("original", {.settings = Settings::original(), .games = 600'000, .seed = 1});
    compare("inflation", {.settings = Settings::inflation(), .games = 1'000'000, .seed = 1});
    compare("no salary",
            {.settings = {.salary = 0, .rounds = mostRounds}, .games = 40'000, .seed = 1});
}
