#include "core/minesquad/autoplayer.h"
#include "tests/core/minesquad/drill.h"

namespace sobremesa::test {

class AutoplayTest : public QObject
{
    Q_OBJECT

    struct Tally {
        int cleared = 0;
        int craters = 0;
        qint64 ticks = 0;
        qint64 ticksInDanger = 0; ///< With an enemy within three cells.
    };

    static Tally autoplay(const Options &options, int seeds)
    {
        const Map map = mapOf(options.level);
        Tally tally;
        for (int seed = 1; seed <= seeds; ++seed) {
            State state = start(
                {options, Tuning::forLevel(options.level), layField(map, options.level, seed)},
                seed);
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
            tally.cleared += view.status == Status::Cleared ? 1 : 0;
            tally.craters += view.craters;
            tally.ticks += view.tick;
        }
        return tally;
    }

    /// Over plainly safe ground, as the hint promises, and then onto the cell or a beacon on it.
    static void follow(Drill &drill, const Hint &hint)
    {
        const View &view = drill.view();
        while (view.sapper.cell != hint.cell) {
            const auto way = firstStep(view.sapper.cell, hint.cell,
                                       [&](Cell cell) { return view.isPlainlySafe(cell); });
            QVERIFY(way);
            if (hint.kind == Hint::Kind::Mine && view.sapper.cell.towards(*way) == hint.cell) {
                drill.plant(*way);
                return;
            }
            drill.walk(*way);
        }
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
                follow(drill, *hint);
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
            follow(drill, *hint);
        }
        QVERIFY(drill.view().isFlawless());
        QCOMPARE(hint->cell, Drill::farMine);
        QVERIFY(hint->proof.usesCount);
    }
};

SOBREMESA_SUITE(AutoplayTest)

} // namespace sobremesa::test

#include "autoplay_test.moc"
