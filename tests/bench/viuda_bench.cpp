#include "core/viuda/computer.h"
#include "core/viuda/evaluator.h"
#include "core/viuda/match.h"
#include "core/viuda/notation.h"
#include "core/viuda/rules.h"
#include "core/viuda/tournament.h"
#include "tests/bench/timing.h"
#include "ui/viuda/table_view.h"

#include <QApplication>
#include <QThread>

#include <cstdio>

namespace {

using namespace sobremesa;
using namespace sobremesa::viuda;

/// The least that a table evaluator can do: sum five keys, and read one entry of 128 KB.
struct Baseline {
    explicit Baseline(Random &random)
    {
        for (std::uint32_t &key : keys)
            key = static_cast<std::uint32_t>(random.next());
        for (std::uint16_t &entry : table)
            entry = static_cast<std::uint16_t>(random.next());
    }

    std::uint32_t operator()(const Hand &hand) const
    {
        const auto key = [&](int place) { return keys[hand[place].index()]; };
        return table[(key(0) + key(1) + key(2) + key(3) + key(4)) & 0xFFFF];
    }

    std::array<std::uint32_t, deckSize> keys{};
    std::vector<std::uint16_t> table = std::vector<std::uint16_t>(1 << 16);
};

volatile std::uint32_t sink = 0;

template <typename Rate>
void rateAll(const std::vector<Hand> &hands, const Rate &rate)
{
    std::uint32_t sum = 0;
    for (const Hand &hand : hands)
        sum += rate(hand);
    sink = sum;
}

void benchEvaluator()
{
    bench::Timings building;
    building.measure([] { sink = strengthOf(start({}, 1).middle, {}).value; });
    std::printf("tables: %zu KB, built on first use in %.1f ms\n", Evaluator::tableBytes() / 1024,
                building.median());

    std::vector<Hand> hands(1'000'000);
    Random random(1);
    for (Hand &hand : hands)
        hand = start({.seats = 2}, random.next()).middle;
    const Baseline baseline(random);
    bench::Timings plain;
    bench::Timings ours;
    for (int pass = 0; pass < 5 * rankCount; ++pass) {
        const Evaluator evaluate(static_cast<Rank>(pass % rankCount));
        plain.measure([&] { rateAll(hands, baseline); });
        ours.measure(
            [&] { rateAll(hands, [&](const Hand &hand) { return evaluate(hand).value; }); });
    }
    // Milliseconds for a million hands are nanoseconds for one.
    std::printf("ranking a hand: %.2f ns; baseline %.2f ns; ratio %.2f (at most 2)\n",
                ours.median(), plain.median(), ours.median() / plain.median());
}

void benchHard(const char *title, const Setup &setup, int matches)
{
    bench::Timings decisions;
    int count = 0;
    for (int seed = 0; seed < matches; ++seed) {
        State state = start(setup, seed);
        Memory memory;
        while (state.table.phase != Phase::Over) {
            Command move = Deal{};
            if (state.table.isPlaying()) {
                decisions.measure([&] {
                    move = chooseMove(Level::Hard, viewFor(state, state.table.turn), memory,
                                      Random(++count));
                });
            }
            play(state, move, [&](const auto &event) { memory.see(event); });
        }
    }
    std::printf("hard, %s: median %.1f ms, 99th percentile %.1f ms (under 50), %d decisions\n",
                title, decisions.median(), decisions.percentile(99), count);
}

void benchThreads()
{
    const Tournament tournament{{Level::Hard, Level::Greedy, Level::Greedy, Level::Greedy}, 40};
    for (const int threads : {1, QThread::idealThreadCount()}) {
        bench::Timings time;
        time.measure(
            [&] { sink = static_cast<std::uint32_t>(tournament.play(threads, [](qint64) {})[0]); });
        std::printf("hard against three greedy, %d thread(s): %.1f matches a second\n", threads,
                    1000 * static_cast<double>(tournament.matches) / time.median());
    }
}

/// Whole frames of a deal at nine seats, when the most cards are in the air.
void benchFrames(QSize size)
{
    ViudaMatch match(gameRules().newRecord(QList<Participant>(mostSeats), toJson(Setup{}), 1));
    const auto phone = match.handToPhone({});
    const Client<Rules> &client = ViudaMatch::typed(*phone);
    TableView table;
    table.resize(size);
    table.show();
    bench::Timings frames;
    constexpr int dealTime = 1300;
    table.showScene(Scene(client.view(), client.seen(), {.showsNearHand = true},
                          QList<Avatar>(mostSeats), true),
                    dealTime);
    for (const QDeadlineTimer end(dealTime); !end.hasExpired();) {
        QCoreApplication::processEvents();
        frames.measure([&] { table.repaint(); });
    }
    std::printf("a frame of a %d x %d table: median %.1f ms, 99th percentile %.1f ms\n",
                size.width(), size.height(), frames.median(), frames.percentile(99));
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    benchEvaluator();
    benchHard("standard table", {}, 10);
    benchHard("nine seats", {.seats = 9}, 2);
    Setup fullest = potAndLife;
    fullest.seats = mostSeats;
    benchHard("nine seats, Pot and Life", fullest, 2);
    fullest.knockAfterSwap = fullest.wholeHandSwap = fullest.knockFaceDown = true;
    benchHard("nine seats and every rule", fullest, 2);
    benchThreads();
    benchFrames({1380, 1000});
    benchFrames({2780, 2020});
}
