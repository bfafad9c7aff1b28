#include "core/monopolio/match.h"
#include "core/monopolio/simulation.h"
#include "tests/support/suite.h"

#include <cmath>

namespace sobremesa::monopolio {
namespace {

Tally simulated(const Experiment &experiment, int threads = 2)
{
    Simulation simulation(experiment, threads);
    simulation.wait();
    return simulation.tally();
}

bool isNear(double value, double expected, double tolerance)
{
    const bool close = std::abs(value - expected) <= tolerance;
    if (!close)
        qInfo() << value << "is not within" << tolerance << "of" << expected;
    return close;
}

/// One game on the board's own match, with its balances after every round.
struct BoardGame {
    std::vector<Balances> afterRound;
    std::array<qint64, squareCount> landings{};

    BoardGame(const Experiment &experiment, qint64 index)
    {
        Replay replay(gameRules(), simulatedRecord(experiment.settings, experiment.thenInflation,
                                                   experiment.seed, index));
        QObject::connect(qobject_cast<MonopolioMatch *>(&replay.match()),
                         &MonopolioMatch::turnPlayed, [this](const Turn &turn) {
                             afterRound.resize(turn.round);
                             afterRound.back() = turn.balances;
                             ++landings[turn.to.number - 1];
                         });
        replay.advanceTo(replay.length());
    }

    [[nodiscard]] qint64 rounds() const { return std::ssize(afterRound); }
    [[nodiscard]] double balance(qint64 round, int seat) const
    {
        return static_cast<double>(afterRound[std::min(round, rounds()) - 1][seat]);
    }
};

Tally::Spread spreadOf(const std::vector<BoardGame> &games, qint64 round, int seat)
{
    const auto count = static_cast<double>(games.size());
    double mean = 0;
    double variance = 0;
    for (const BoardGame &game : games)
        mean += game.balance(round, seat) / count;
    for (const BoardGame &game : games)
        variance += std::pow(game.balance(round, seat) - mean, 2) / count;
    return {mean, std::sqrt(variance)};
}

constexpr Settings noSalary{.salary = 0, .rounds = mostRounds};

} // namespace

class SimulationTest : public QObject
{
    Q_OBJECT

    // Each tolerance is about four standard errors of these smaller samples, and the rounding.
    static void agrees(const Tally &tally, std::array<double, 4> shares, double shareTolerance,
                       std::array<double, 4> balances, double balanceTolerance)
    {
        for (int seat = 0; seat < playerCount; ++seat) {
            QVERIFY(isNear(Share::of(tally.bankruptcies()[seat], tally.games()).value, shares[seat],
                           shareTolerance));
            QVERIFY(isNear(tally.periods().back().balances[seat].mean, balances[seat],
                           balanceTolerance));
        }
    }

private slots:
    void theReferenceFiguresHold()
    {
        const Tally original = simulated({.settings = {}, .games = 100'000, .seed = 1});
        QCOMPARE(original.meanRounds(), 30);
        agrees(original, {}, 0, {3152, 3154, 3155, 3155}, 6);

        const Tally inflation =
            simulated({.settings = Settings::inflation(), .games = 200'000, .seed = 1});
        QVERIFY(isNear(inflation.meanRounds(), 19.95, 0.035));
        agrees(inflation, {.331, .270, .219, .180}, 0.005, {2161, 2450, 2688, 2871}, 24);

        const Tally unpaid = simulated({.settings = noSalary, .games = 10'000, .seed = 1});
        QVERIFY(isNear(unpaid.meanRounds(), 441, 15));
        agrees(unpaid, {.26, .25, .25, .24}, 0.025, {1500, 1500, 1500, 1500}, 55);
    }

    void threadsChangeNothing()
    {
        for (const Experiment &experiment :
             {Experiment{Settings::inflation(), false, 20'000, 7},
              Experiment{noSalary, false, 700, 7}, Experiment{{}, true, 3, 7}}) {
            const Tally alone = simulated(experiment, 1);
            QCOMPARE(alone.games(), experiment.games);
            QVERIFY(simulated(experiment, 2) == alone);
            QVERIFY(simulated(experiment, 7) == alone);
        }
    }

    void gamesSideBySideEqualGamesOneByOne()
    {
        Random random(5);
        QList<Options> tried{Options::original(), Options::inflation(), noSalary};
        for (int i = 0; i < 200; ++i) {
            const auto upTo = [&](int digits) {
                return 1 + random.below(static_cast<int>(std::pow(10, random.below(digits + 1))));
            };
            tried.append({upTo(9), upTo(6) - 1, upTo(6), upTo(6), upTo(2) - 1, upTo(3)});
        }
        for (const Options &settings : std::as_const(tried)) {
            const Experiment experiment{settings, random.below(2) == 0, 53, random.next()};
            Tally together(experiment);
            together.playGames(experiment, 3, experiment.games);
            Tally apart(experiment);
            for (qint64 game = 0; game < experiment.games; ++game)
                apart.playGame(experiment, 3 + game);
            QVERIFY(together == apart);
        }
    }

    void eachMilestoneIsARunOfThatManyGames()
    {
        Experiment experiment{Options::inflation(), false, 30'001, 7};
        Simulation simulation(experiment, 5);
        simulation.wait();
        const std::vector<Tally::Ends> milestones = simulation.milestones();
        QCOMPARE(milestones.front().games(), 10);
        QCOMPARE(milestones.back().games(), 30'001);
        for (const Tally::Ends &milestone : milestones) {
            experiment.games = milestone.games();
            QVERIFY(simulated(experiment, 1).ends() == milestone);
        }
    }

    void memoryCannotGrowWithTheGames()
    {
        QVERIFY(std::is_trivially_copyable_v<Tally>); // So it owns nothing on the heap.
        QVERIFY(sizeof(Tally) < 40'000);
    }

    void everyFigureIsThatOfTheSameGamesOnTheBoard()
    {
        const Settings rich{1'000'000'000, 1'000'000, 1'000'000, 1'000'000, 0, 40'000};
        for (const Experiment &experiment :
             {Experiment{Settings::inflation(), false, 300, 3}, Experiment{noSalary, false, 40, 3},
              Experiment{{.rounds = 128}, true, 20, 3}, Experiment{rich, false, 2, 3}}) {
            const Tally tally = simulated(experiment);
            std::vector<BoardGame> games;
            qint64 onInicio = 0;
            for (qint64 index = 0; index < experiment.games; ++index)
                onInicio += games.emplace_back(experiment, index).landings[0];
            QCOMPARE(tally.landings({1}), onInicio);
            QCOMPARE(tally.shortest().index,
                     std::ranges::min_element(games, {}, &BoardGame::rounds) - games.begin());
            QCOMPARE(tally.longest().index,
                     std::ranges::max_element(games, {}, &BoardGame::rounds) - games.begin());
            QCOMPARE(tally.periods().back().lastRound, games[tally.longest().index].rounds());
            for (const Tally::Period &period : tally.periods()) {
                QCOMPARE(period.gamesEnded,
                         std::ranges::count_if(games, [&](const BoardGame &game) {
                             return game.rounds() >= period.firstRound &&
                                    game.rounds() <= period.lastRound;
                         }));
                for (int seat = 0; seat < playerCount; ++seat) {
                    const Tally::Spread spread = spreadOf(games, period.lastRound, seat);
                    QVERIFY(isNear(period.balances[seat].mean, spread.mean, 0.001));
                    QVERIFY(isNear(period.balances[seat].deviation, spread.deviation,
                                   0.001 * spread.deviation + 0.001));
                }
            }
        }
    }

    void aCancelledRunEqualsAShorterOne()
    {
        Experiment experiment{Settings::inflation(), false, Experiment::mostGames, 5};
        Simulation simulation(experiment, 3);
        while (simulation.tally().games() < 100)
            QThread::yieldCurrentThread();
        simulation.cancel();
        simulation.wait();
        experiment.games = simulation.tally().games();
        QVERIFY(experiment.games < Experiment::mostGames);
        QVERIFY(simulation.tally() == simulated(experiment));
    }

    void theExtremesOfEverySettingAreSafe()
    {
        for (int corner = 0; corner < 1 << settingRanges.size(); ++corner) {
            Experiment experiment{.thenInflation = true, .games = 1, .seed = 1};
            for (std::size_t i = 0; i < settingRanges.size(); ++i) {
                const SettingRange &range = settingRanges[i];
                experiment.settings.*range.member =
                    (corner >> i & 1) != 0 ? range.highest : range.lowest;
            }
            const Tally tally = simulated(experiment, 1);
            QCOMPARE(std::ranges::max(tally.bankruptcies()), 1);
            const auto balances = tally.periods().back().balances;
            QCOMPARE(std::ranges::min(balances, {}, &Tally::Spread::mean).mean, 0);
        }
    }

    void wideSumsCarry()
    {
        WideSum squared;
        squared.addSquare((std::uint64_t{1} << 33) - 1); // 2^66 − 2^34 + 1
        squared.add((std::uint64_t{1} << 34) - 1);
        WideSum added;
        for (int i = 0; i < 8; ++i)
            added.add(std::uint64_t{1} << 63);
        QVERIFY(squared == added);
        QCOMPARE(added.value(), std::ldexp(1, 66));
    }

    void intervalsAreWilsons()
    {
        QVERIFY(isNear(Share::of(50, 100).low, 0.4038, 0.0001));
        QVERIFY(isNear(Share::of(50, 100).high, 0.5962, 0.0001));
        QCOMPARE(Share::of(0, 20).low, 0);
        QVERIFY(isNear(Share::of(0, 20).high, 0.1611, 0.0001));
    }
};

SOBREMESA_SUITE(SimulationTest)

} // namespace sobremesa::monopolio

#include "simulation_test.moc"
