#include "core/minesquad/autoplayer.h"
#include "tests/core/minesquad/drill.h"

#include <utility>

namespace sobremesa::test {

class AutoplayTest : public QObject
{
    Q_OBJECT

    struct Tally {
        int cleared = 0;
        int craters = 0;
        int energyLost = 0;
        qint64 ticks = 0;
        qint64 ticksInDanger = 0; ///< With an enemy within three cells.
    };

    static Tally autoplay(const Options &options, int seeds)
    {
        Tally tally;
        for (int seed = 1; seed <= seeds; ++seed) {
            State state = start(newSetup(options, seed), seed);
            const View &view = state.view;
            Autoplayer player(view);
            const auto isNear = [&](const Enemy &enemy) {
                return enemy.lives > 0 && distance(enemy.walker.cell, view.sapper.cell) <= 3;
            };
            Events events;
            while (view.tick < autoplayLimitTicks && !play(state, player.decide(), events)) {
                if (view.tick % 10 == 0 && std::ranges::any_of(view.enemies, isNear))
                    tally.ticksInDanger += 10;
            }
            for (const Event &event : events) {
                if (const auto *harmed = std::get_if<Harmed>(&event))
                    tally.energyLost += harmed->energy;
            }
            tally.cleared += view.status == Status::Cleared ? 1 : 0;
            tally.craters += view.craters + view.minesUncovered;
            tally.ticks += view.tick;
        }
        return tally;
    }

    /// By a new solver that is told only the lit numbers and what is plain to see.
    static bool isProven(const View &view, const Hint &hint)
    {
        Solver solver(view.layout, view.minesLaid);
        for (const Cell cell : allCells) {
            if (view.isPlainlySafe(cell))
                solver.learn(cell, view.tiles[cell].hadMine() ? Fact::Mine : Fact::Safe);
        }
        do {
            for (const Cell number : hint.proof.numbers) {
                if (view.tiles[number].scouted && solver.fact(number) == Fact::Safe)
                    solver.learnNumber(number, view.tiles[number].number);
            }
        } while (!solver.deduce().empty());
        return solver.fact(hint.cell) == (hint.kind == Hint::Kind::Mine ? Fact::Mine : Fact::Safe);
    }

private slots:
    void itClearsNinetyOfAHundredAndTheLevelsGetHarderInOrder()
    {
        Tally before;
        for (int level = 1; level <= levelCount; ++level) {
            const Tally tally = autoplay({.level = level}, 100);
            qInfo("Level %d: %d cleared, in a mean of %.0f s, %.1f s of them in danger", level,
                  tally.cleared, static_cast<double>(tally.ticks) / 6000,
                  static_cast<double>(tally.ticksInDanger) / 6000);
            QCOMPARE(tally.craters, 0);
            QVERIFY(tally.cleared >= 90);
            QVERIFY(tally.ticksInDanger > before.ticksInDanger);
            before = tally;
        }
    }

    /// The generator's promise, kept under the real rules.
    void withNoEnemiesItClearsEveryFieldByExpertsClues()
    {
        for (int level = 1; level <= levelCount; ++level) {
            const Tally tally = autoplay({.level = level, .mode = Mode::Expert, .calm = true}, 30);
            QCOMPARE(tally.cleared, 30);
            QCOMPARE(tally.craters, 0);
        }
        QCOMPARE(autoplay({.level = 9, .sapper = Sapper::Piper, .calm = true}, 20).cleared, 20);
    }

    void itClearsGradeThreeWithNoMineSteppedOn()
    {
        for (int level = 7; level <= levelCount; ++level) {
            Options options{.level = level, .mode = Mode::Expert, .rulesVersion = 2};
            const Tally underFire = autoplay(options, 20);
            qInfo("Level %d: %d of 20 cleared", level, underFire.cleared);
            QVERIFY(underFire.cleared >= 17);
            options.calm = true;
            const Tally calm = autoplay(options, 20);
            QCOMPARE(calm.cleared, 20);
            QCOMPARE(calm.craters + underFire.craters, 0);
        }
        for (int map = 1; map <= levelCount; ++map) {
            const Tally crowded = autoplay(Options{.calm = true}.on({map, 100, 3}), 3);
            QCOMPARE(crowded.cleared, 3);
            QCOMPARE(crowded.craters, 0);
        }
    }

    void hardCostsClearlyMoreEnergyOnEveryFrontAndCanBeWon()
    {
        for (int level = 1, lostOnNormal = 0, lostOnHard = 0; level <= levelCount; ++level) {
            Options options{.level = level, .rulesVersion = 2};
            const Tally normal = autoplay(options, 100);
            options.difficulty = Difficulty::Hard;
            const Tally hard = autoplay(options, 100);
            qInfo("Level %d: on Normal %d cleared, for %.2f energy; on Hard %d, for %.2f", level,
                  normal.cleared, normal.energyLost / 100.0, hard.cleared, hard.energyLost / 100.0);
            QVERIFY(normal.cleared >= 90 && hard.cleared >= 25);
            lostOnNormal += normal.energyLost;
            lostOnHard += hard.energyLost;
            if (level % levelsPerFront == 0)
                QVERIFY(std::exchange(lostOnHard, 0) > 2 * std::exchange(lostOnNormal, 0));
        }
    }

    void hintsAloneClearALevelAndEachIsProvenByWhatItLights()
    {
        for (int level = 1; level <= levelCount; ++level) {
            Drill drill;
            drill.setup =
                newSetup({level, level % 3 == 0 ? Sapper::Piper : Sapper::Blaze,
                          level % 2 == 0 ? Mode::Expert : Mode::Scout, Difficulty::Normal, true},
                         level);
            drill.begin();
            for (int hints = 0; drill.view().status == Status::Playing; ++hints) {
                const auto hint = findHint(drill.view());
                QVERIFY(hint && hints < cellCount);
                QCOMPARE(hint->kind == Hint::Kind::Mine,
                         drill.state.mines[hint->cell] && !drill.tile(hint->cell).hadMine());
                QVERIFY(hint->kind == Hint::Kind::Lookout || hint->proof.usesCount ||
                        (!hint->proof.numbers.empty() && isProven(drill.view(), *hint)));
                drill.follow(*hint);
            }
            QVERIFY(drill.view().isFlawless());
        }
    }

    void aHintSaysWhenTheCountOfMinesProvesIt()
    {
        // The last unknown cell is at the end of a passage, behind a mine, where no number sees it.
        Drill drill({.mode = Mode::Expert}, {{1, 0}});
        for (const Cell cell : {Cell{0, 1}, Cell{1, 1}})
            drill.setup.field.layout.terrain[cell] = Terrain::Scenery;
        drill.begin();
        std::optional<Hint> hint;
        for (int hints = 0; hints < cellCount && drill.view().status == Status::Playing; ++hints) {
            hint = findHint(drill.view());
            QVERIFY(hint);
            drill.follow(*hint);
        }
        QVERIFY(drill.view().isFlawless());
        QCOMPARE(hint->cell, Drill::farMine);
        QVERIFY(hint->proof.usesCount);
    }
};

SOBREMESA_SUITE(AutoplayTest)

} // namespace sobremesa::test

#include "autoplay_test.moc"
