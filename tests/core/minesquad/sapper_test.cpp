#include "tests/core/minesquad/drill.h"

namespace sobremesa::test {

class SapperTest : public QObject
{
    Q_OBJECT

    static constexpr Options piper{.sapper = Sapper::Piper};
    static constexpr Options expert{.mode = Mode::Expert};

    static auto scouted(Drill &drill)
    {
        return std::ranges::count_if(allCells, [&](Cell cell) { return drill.tile(cell).scouted; });
    }

private slots:
    void aLevelStartsWithTheFiguresOfTheRules()
    {
        for (int level = 1; level <= 9; ++level) {
            const View view =
                start(newSetup({.level = level, .sapper = Sapper::Piper, .startScore = 77}, 1), 1)
                    .view;
            QCOMPARE(view.minesLeft, 25 + 5 * (level - 1));
            QCOMPARE(view.beacons, view.minesLeft + 5);
            QCOMPARE(view.bullets, 10);
            QCOMPARE(view.score, 77);
        }
        QCOMPARE(start(newSetup({}, 1), 1).view.beacons, 25 + 5 + 2);
        QCOMPARE(Drill({.difficulty = Difficulty::Easy}).begin().view().energy, 16);
        QCOMPARE(Drill().begin().view().energy, 12);
        QCOMPARE(Drill({.difficulty = Difficulty::Hard}).begin().view().energy, 10);
    }

    void aPressStepsOnlyTheWayTheSapperFaces()
    {
        Drill drill;
        drill.begin().act(Action::Kind::Press, Direction::Up);
        QVERIFY(drill.view().sapper.isWalking());
        drill.wait(ticksPerSecond);
        QCOMPARE(drill.view().sapper.cell, above(1));
        drill.act(Action::Kind::Press, Direction::Left);
        drill.wait(ticksPerSecond);
        QCOMPARE(drill.view().sapper, (Walker{above(1), Direction::Left}));
    }

    void aTurnWalksOnlyIfHeldFor150Milliseconds()
    {
        for (int held = 1; held < 24; ++held) {
            Drill drill;
            drill.begin().tick({Direction::Left, Action{Action::Kind::Press, Direction::Left}});
            drill.wait(held, Direction::Left);
            drill.wait(ticksPerSecond);
            QCOMPARE(drill.count<Stepped>(), held >= 9 ? 1 : 0);
        }
    }

    void aHeldKeyWalksFourCellsASecond()
    {
        Drill drill;
        drill.begin().tick({Direction::Up, Action{}});
        drill.wait(2 * ticksPerSecond, Direction::Up);
        QCOMPARE(drill.view().sapper.cell, above(8));
    }

    void pressesDuringAStepAreDoneInOrderAfterIt()
    {
        Drill drill({}, {above(4)});
        drill.begin();
        for (int press = 0; press < 3; ++press)
            drill.act(Action::Kind::Press);
        drill.act(Action::Kind::Beacon);
        drill.wait(2 * ticksPerSecond);
        QCOMPARE(drill.view().sapper.cell, above(3));
        QCOMPARE(drill.tile(above(4)).mark, Mark::Beacon);
    }

    void sceneryAndTheEdgeStopTheSapper()
    {
        Drill drill;
        drill.setup.field.layout.terrain[above(2)] = Terrain::Scenery;
        drill.begin().walk(Direction::Up, 3);
        QCOMPARE(drill.view().sapper.cell, above(1));
        drill.walk(Direction::Right, 20);
        QCOMPARE(drill.view().sapper.cell.x, 29);
    }

    void scoutShowsNineCellsAndPiperThreeMore()
    {
        Drill blaze({}, {above(2), {16, 18}});
        QCOMPARE(scouted(blaze.begin()), 9);
        QCOMPARE(blaze.tile(above(1)).number, 2);
        QCOMPARE(blaze.tile({14, 19}).number, 1);
        Drill scout(piper, {above(3)});
        QCOMPARE(scouted(scout.begin()), 12);
        for (const int x : {14, 15, 16})
            QCOMPARE(scout.tile({x, 18}).number, 1);
        scout.act(Action::Kind::Turn, Direction::Left);
        QVERIFY(scout.tile({13, 21}).scouted);
    }

    void aScoutedMineAndAScoutedZeroAreTheSameInTheView()
    {
        // The second mine makes the first one's own number 1, which must not show.
        Drill drill({}, {{16, 18}, {17, 17}});
        drill.begin().walk(Direction::Up);
        QVERIFY(drill.tile({16, 18}).scouted);
        QCOMPARE(drill.tile({16, 18}), drill.tile({14, 18}));
        QCOMPARE(drill.view().takesBeacon({16, 18}), drill.view().takesBeacon({14, 18}));
        QVERIFY(revealedMines(drill.state).empty());
    }

    void expertShowsOneCellOrNineOnAZeroAndNeverCascades()
    {
        for (const Sapper sapper : {Sapper::Blaze, Sapper::Piper}) {
            Drill drill({.sapper = sapper, .mode = Mode::Expert}, {{16, 18}});
            QCOMPARE(scouted(drill.begin()), 9);
            drill.walk(Direction::Up, 2);
            QCOMPARE(scouted(drill), 10);
            QCOMPARE(drill.tile(above(2)).number, 1);
        }
    }

    void aBeaconDisarmsAMine()
    {
        Drill drill({}, {above(2), {14, 17}});
        drill.begin().walk(Direction::Up);
        const View before = drill.view();
        QVERIFY(!before.isSatisfied(above(1)));
        drill.plant(Direction::Up);
        QCOMPARE(drill.view().score, 125);
        QCOMPARE(drill.view().beacons, before.beacons - 1);
        QCOMPARE(drill.view().minesLeft, before.minesLeft - 1);
        QVERIFY(drill.view().isSatisfied(above(1)));
        drill.walk(Direction::Up);
        QCOMPARE(drill.view().energy, 12);
        QCOMPARE(drill.tile(above(1)).number, 1);
        QCOMPARE(drill.tile(above(2)).number, 0);
    }

    void aBeaconElsewhereTurnsRedAndIsSpent()
    {
        Drill drill;
        const int beacons = drill.begin().view().beacons;
        drill.plant(Direction::Left);
        QCOMPARE(drill.tile({14, 20}).mark, Mark::WrongBeacon);
        QCOMPARE(drill.view().beacons, beacons - 1);
        QCOMPARE(drill.view().score, 0);
    }

    void someCellsTakeNoBeaconAtNoCost()
    {
        Drill drill({}, {above(2), above(4)});
        drill.setup.field.layout.terrain[{14, 20}] = Terrain::Scenery;
        drill.setup.field.layout.terrain[{16, 20}] = Terrain::Obstacle;
        drill.begin().plant(Direction::Down);
        const int beacons = drill.view().beacons;
        for (const Direction direction : directions) // A number, an obstacle, a beacon, scenery.
            drill.plant(direction);
        drill.walk(Direction::Up);
        drill.plant(Direction::Down); // Trodden.
        drill.walk(Direction::Up, 2);
        drill.plant(Direction::Down); // A crater.
        QCOMPARE(drill.count<Declined>(), 6);
        QCOMPARE(drill.view().beacons, beacons);

        Drill onZero(expert);
        onZero.begin().plant(Direction::Up);
        QCOMPARE(onZero.count<Declined>(), 1);
    }

    void aMineCostsSevenOrBlazeFourAndLeavesACrater()
    {
        for (const auto &[options, harm] : {std::pair(Options{}, 4), std::pair(piper, 7)}) {
            Drill drill(options, {above(2)});
            drill.begin().walk(Direction::Up, 3);
            drill.walk(Direction::Down);
            QCOMPARE(drill.view().energy, 12 - harm);
            QCOMPARE(drill.tile(above(2)).mark, Mark::Crater);
            QCOMPARE(drill.view().minesLeft, 1);
            QCOMPARE(drill.view().score, 0);
        }
    }

    void aHitSparesFromObstaclesForTwoSecondsButNotFromMines()
    {
        Drill drill({}, {above(3)});
        for (const int cells : {1, 2, 4})
            drill.setup.field.layout.terrain[above(cells)] = Terrain::Obstacle;
        drill.begin().walk(Direction::Up, 2);
        QCOMPARE(drill.view().energy, 11);
        drill.walk(Direction::Up);
        QCOMPARE(drill.view().energy, 7);
        QCOMPARE(drill.view().grace, 2 * ticksPerSecond);
        drill.wait(2 * ticksPerSecond);
        drill.walk(Direction::Up);
        QCOMPARE(drill.view().energy, 6);
        QCOMPARE(drill.tile(above(4)).number, 0);
    }

    void aShieldLastsFortySecondsAndASecondOneRestartsThem()
    {
        Drill drill({}, {above(3), above(5)});
        drill.setup.field.powerUps = {{Prize::Shield, above(1)}, {Prize::Shield, above(2)}};
        drill.setup.field.layout.terrain[above(4)] = Terrain::Obstacle;
        drill.begin().walk(Direction::Up);
        drill.wait(100);
        drill.walk(Direction::Up);
        const int taken = drill.view().tick;
        drill.walk(Direction::Up, 2);
        QCOMPARE(drill.count<Exploded>(), 1);
        QCOMPARE(drill.view().energy, 12);
        drill.wait(taken + 40 * ticksPerSecond - 1 - drill.view().tick);
        QCOMPARE(drill.view().shield, 1);
        drill.tick();
        QCOMPARE(drill.view().shield, 0);
        drill.walk(Direction::Up);
        QCOMPARE(drill.view().energy, 8);
    }

    void powerUpsDoWhatTheTableSaysAndDoNotReturn()
    {
        Drill drill;
        drill.setup.field.powerUps = {{Prize::ExtraLife, above(1)},
                                      {Prize::Ammunition, above(2)},
                                      {Prize::BeaconPack, above(3)}};
        drill.begin().view().energy = 1;
        const int beacons = drill.view().beacons;
        drill.walk(Direction::Up, 3);
        QCOMPARE(drill.view().energy, 12);
        QCOMPARE(drill.view().bullets, 20);
        QCOMPARE(drill.view().beacons, beacons + 5);
        QCOMPARE(drill.view().score, 0);
        QVERIFY(drill.view().pickUps.empty());
    }

    void itemsScoreHealAndAreReplaced()
    {
        for (const auto &[prize, points] :
             {std::pair(Prize::Candy, 50), std::pair(Prize::Apple, 75),
              std::pair(Prize::Chocolate, 100), std::pair(Prize::Coin, 200)}) {
            Drill drill;
            drill.begin().view().energy = 5;
            for (int taken = 1; taken <= 22; ++taken) {
                const Direction way = taken % 2 == 0 ? Direction::Down : Direction::Up;
                drill.view().pickUps = {{prize, drill.view().sapper.cell.towards(way)}};
                drill.walk(way);
                QCOMPARE(drill.view().score, std::min(taken, 20) * points);
                QCOMPARE(drill.view().energy, std::min(5 + taken, 12));
                QCOMPARE(drill.view().pickUps.size(), 1U);
                QVERIFY(drill.view().pickUps[0].cell != drill.view().sapper.cell);
            }
        }
    }

    void itemsComeAsOftenAsTheTableSays()
    {
        const Setup setup = Drill().setup;
        QMap<Prize, int> seen;
        for (Seed seed = 0; seed < 2500; ++seed) {
            for (const PickUp &item : start(setup, seed).view.pickUps)
                ++seen[item.prize];
        }
        for (const auto &[prize, percent] :
             {std::pair(Prize::Candy, 40), std::pair(Prize::Apple, 30),
              std::pair(Prize::Chocolate, 20), std::pair(Prize::Coin, 10)})
            QVERIFY(std::abs(seen[prize] - 50 * percent) < 100);
    }

    void clearingEarnsABonusThatFallsWithTime()
    {
        const auto cleared = [](int seconds, bool withCrater) {
            Drill drill({}, {above(2)});
            drill.setup.field.mines[Drill::farMine] = false;
            drill.begin().walk(Direction::Up);
            drill.wait(seconds * ticksPerSecond);
            if (withCrater)
                drill.walk(Direction::Up);
            else
                drill.plant(Direction::Up);
            return drill.view();
        };
        QVERIFY(cleared(0, false).isFlawless());
        QCOMPARE(cleared(0, false).score, 125 + 3000 + 1000);
        QCOMPARE(cleared(100, false).score, 125 + 2700 + 1000);
        QCOMPARE(cleared(2000, false).score, 125 + 100 + 1000);
        QCOMPARE(cleared(0, true).status, Status::Cleared);
        QVERIFY(!cleared(0, true).isFlawless());
        QCOMPARE(cleared(0, true).score, 3000);
    }

    void noEnergyLosesEvenOnTheLastMine()
    {
        Drill drill(piper, {above(2), above(3)});
        drill.setup.field.mines[Drill::farMine] = false;
        drill.begin().walk(Direction::Up, 3);
        QCOMPARE(drill.view().minesLeft, 0);
        QCOMPARE(drill.view().status, Status::OutOfEnergy);
        const State ended = drill.state;
        QCOMPARE(play(drill.state, {}, drill.events), Refusal::GameOver);
        QCOMPARE(drill.state, ended);
    }

    void tooFewBeaconsLosesCountingFiveForEachPack()
    {
        for (const int packs : {0, 1}) {
            Drill drill(piper);
            drill.setup.field.powerUps.assign(packs, {Prize::BeaconPack, {3, 3}});
            drill.begin();
            for (int wasted = 1; wasted <= 6; ++wasted) {
                drill.plant(Direction::Left);
                drill.walk(Direction::Up);
                QCOMPARE(drill.view().status,
                         wasted == 6 && packs == 0 ? Status::OutOfBeacons : Status::Playing);
            }
            QCOMPARE(revealedMines(drill.state).size(), packs == 0 ? 1U : 0U);
        }
    }

    void aLevelIsGivenUpAfterSixHours()
    {
        Drill drill;
        drill.begin().view().tick = 6 * 3600 * ticksPerSecond - 1;
        drill.tick();
        QCOMPARE(drill.view().status, Status::OutOfTime);
    }
};

SOBREMESA_SUITE(SapperTest)

} // namespace sobremesa::test

#include "sapper_test.moc"
