// The time to lay Expert's graded fields, in the campaign and at the ends of a free field's range,
// and to find a hint on them. The argument is the number of seeds; by default, 100.
#include "core/minesquad/autoplayer.h"
#include "core/minesquad/grade.h"
#include "core/minesquad/hint.h"
#include "core/minesquad/rules.h"
#include "tests/bench/timing.h"

#include <QByteArray>

#include <cstdio>

namespace {

using namespace sobremesa;
using namespace sobremesa::minesquad;
using bench::Timings;

Options expertLevel(int level)
{
    return {.level = level, .mode = Mode::Expert, .calm = true, .rulesVersion = latestRules};
}

void printRow(const QString &name, const Timings &timings, double slowestMap)
{
    std::printf("%-20s %8.1f %8.1f %8.1f %12.1f\n", qPrintable(name), timings.median(),
                timings.percentile(99), timings.percentile(100), slowestMap);
}

void timeLaying(const QString &name, const std::vector<Options> &maps, Seed seeds)
{
    Timings all;
    double slowestMap = 0;
    for (const Options &options : maps) {
        Timings own;
        for (Seed seed = 0; seed < seeds; ++seed)
            all.measure([&] { own.measure([&] { newSetup(options, seed); }); });
        slowestMap = std::max(slowestMap, own.percentile(99));
    }
    printRow(name, all, slowestMap);
}

void timeGrade(int grade, Seed seeds)
{
    std::vector<Options> maps;
    for (int level = 1; level <= levelCount; ++level) {
        if (gradeOfLevel(level) == grade)
            maps.push_back(expertLevel(level));
    }
    timeLaying(QString("grade %1, campaign").arg(grade), maps, seeds);
    for (const int mines : {FreeField::fewestMines(grade), FreeField::mostMines}) {
        maps.clear();
        for (int map = 1; map <= levelCount; ++map)
            maps.push_back(Options().on({map, mines, grade}));
        timeLaying(QString("grade %1, %2 mines").arg(grade).arg(mines), maps, seeds);
    }
}

/// At every cell that the autoplayer comes to, and after every beacon.
void timeHints(const Options &options, Seed seed, Timings &timings)
{
    State state = start(newSetup(options, seed), seed);
    Autoplayer player(state.view);
    for (Events events; !play(state, player.decide(), events); events.clear()) {
        if (!events.empty())
            timings.measure([&] { findHint(state.view); });
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const Seed seeds = argc > 1 ? std::max(QByteArray(argv[1]).toInt(), 1) : 100;
    std::printf("%-20s %8s %8s %8s %12s\n", "a field, ms", "median", "99th", "worst",
                "99th, by map");
    for (int grade = 1; grade <= highestGrade; ++grade)
        timeGrade(grade, seeds);

    Timings hints;
    for (int map = 1; map <= levelCount; ++map) {
        for (Seed seed = 0; seed < 5; ++seed) {
            for (const int mines : {FreeField::fewestMines(highestGrade), FreeField::mostMines})
                timeHints(expertLevel(map).on({map, mines, highestGrade}), seed, hints);
        }
    }
    std::printf("A hint on grade 3: median %.2f ms, 99th percentile %.2f ms, worst %.2f ms\n",
                hints.median(), hints.percentile(99), hints.percentile(100));
}
