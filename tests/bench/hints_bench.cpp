// How true La Viuda's hints are: the first seat follows each, and its stated risk is set against
// whether it then ended lowest. The argument is the first seed; by default, one that the risk was
// not fitted to.
#include "core/viuda/advice.h"
#include "core/viuda/computer.h"
#include "core/viuda/rules.h"

#include <cstdio>

namespace {

using namespace sobremesa;
using namespace sobremesa::viuda;

struct Tenth {
    int hints = 0;
    int stated = 0;
    int losses = 0;

    Tenth operator+(const Tenth &other) const
    {
        return {hints + other.hints, stated + other.stated, losses + other.losses};
    }
};
using Tenths = std::array<Tenth, 10>;

/// Two to nine seats, under the standard rules, Pot and Life, or any.
Options anyTable(Random &random)
{
    const int kind = random.below(4);
    Options setup = kind == 0 ? potAndLife : Options{};
    for (bool *rule : {&setup.jokers, &setup.knockAfterSwap, &setup.wholeHandSwap,
                       &setup.freeLastTurn, &setup.knockFaceDown})
        *rule = kind == 1 ? random.below(2) == 0 : *rule;
    setup.seats = random.pick(std::array{2, 3, 4, 4, 4, 5, 6, 7, 8, 9});
    return setup;
}

/// A table of rivals, each of whom is one of these.
struct Company {
    const char *name;
    std::vector<Level> levels;
    Tenths tenths{};
};

int playMatch(Seed seed, Company &company)
{
    Random random(seed);
    State state = start(anyTable(random), random.next());
    PerSeat<Level> levels{};
    for (Level &level : levels)
        level = random.pick(company.levels);
    Memory memory;
    std::vector<int> risks;
    int hints = 0;
    const auto tally = [&](const Showdown &showdown) {
        for (const int risk : std::exchange(risks, {})) {
            Tenth &tenth = company.tenths[std::min(risk / 10, 9)];
            tenth = tenth + Tenth{1, risk, showdown.seats[0]->isLoser() ? 1 : 0};
            ++hints;
        }
    };
    while (state.table.phase != Phase::Over && state.table.isIn({0})) {
        const View view = viewFor(state, state.table.turn);
        Command move;
        if (view.table.isPlaying() && view.seat == Seat{0}) {
            const Advice advice = advise(view, memory, Random(random.next()));
            risks.push_back(advice.riskPercent());
            move = advice.command;
        } else {
            move = chooseMove(levels[view.seat.index], view, memory, Random(random.next()));
        }
        play(state, move, [&](const auto &event) {
            memory.see(event);
            Overloaded{tally, NoEvents{}}(event);
        });
    }
    return hints;
}

void report(const char *name, const Tenths &tenths)
{
    std::printf("%s\n", name);
    for (int index = 0; index < std::ssize(tenths); ++index) {
        const auto [count, stated, losses] = tenths[index];
        std::printf("  from %2d%%: %5d hints, stated %5.1f%%, happened %5.1f%%\n", index * 10,
                    count, 1.0 * stated / std::max(count, 1), 100.0 * losses / std::max(count, 1));
    }
}

} // namespace

int main(int argc, char **argv)
{
    using enum Level;
    constexpr int hintsForEach = 10'000;
    Seed seed = argc > 1 ? std::stoull(argv[1]) : 2'000'000;
    Tenths all{};
    for (Company company : {Company{"easy", {Easy}},
                            {"normal", {Normal}},
                            {"greedy", {Greedy}},
                            {"mixed, with hard", {Easy, Normal, Greedy, Hard}}}) {
        for (int hints = 0; hints < hintsForEach;)
            hints += playMatch(seed++, company);
        report(company.name, company.tenths);
        std::ranges::transform(all, company.tenths, all.begin(), std::plus());
    }
    report("all", all);
}
