#include "tests/core/minesquad/drill.h"

namespace sobremesa::test {

class EnemiesTest : public QObject
{
    Q_OBJECT

    static Drill against(Gait gait, const std::vector<Cell> &path, int level = 1)
    {
        Drill drill({.level = level});
        drill.setup.field.layout.patrols = {{gait, path}};
        return drill;
    }

    /// The cells that the first enemy comes to.
    static std::vector<Cell> trail(Drill &drill, std::size_t length)
    {
        std::vector<Cell> cells{drill.view().enemies[0].walker.cell};
        while (cells.size() < length && drill.view().tick < 10'000) {
            drill.tick();
            if (drill.view().enemies[0].walker.cell != cells.back())
                cells.push_back(drill.view().enemies[0].walker.cell);
        }
        return cells;
    }

    /// At the first enemy, held still three cells ahead.
    static void shoot(Drill &drill)
    {
        drill.view().enemies[0].walker = {above(3), Direction::Up, 100'000};
        drill.act(Action::Kind::Fire);
        drill.wait(20);
    }

private slots:
    void eachHasThePointsLivesAndGaitOfTheTable_data()
    {
        QTest::addColumn<int>("level");
        QTest::addColumn<Gait>("gait");
        QTest::addColumn<int>("points");
        QTest::addColumn<int>("lives");
        QTest::newRow("scorpion") << 1 << Gait::Liner << 10 << 1;
        QTest::newRow("snake") << 2 << Gait::Wanderer << 20 << 1;
        QTest::newRow("brown_soldier") << 3 << Gait::Chaser << 50 << 2;
        QTest::newRow("projectile") << 4 << Gait::Liner << 20 << 2;
        QTest::newRow("crab") << 5 << Gait::Wanderer << 40 << 2;
        QTest::newRow("grey_soldier") << 6 << Gait::Chaser << 100 << 3;
        QTest::newRow("skier") << 7 << Gait::Liner << 40 << 2;
        QTest::newRow("boar") << 8 << Gait::Wanderer << 80 << 3;
        QTest::newRow("white_soldier") << 9 << Gait::Chaser << 200 << 4;
    }

    void eachHasThePointsLivesAndGaitOfTheTable()
    {
        QFETCH(int, level);
        QFETCH(Gait, gait);
        QFETCH(int, points);
        QFETCH(int, lives);
        QCOMPARE(speciesOf(frontOf(level), gait).id, QTest::currentDataTag());
        Drill drill = against(gait, {{2, 2}, {2, 5}}, level);
        drill.begin();
        for (int shots = 1; shots <= lives; ++shots) {
            shoot(drill);
            QCOMPARE(drill.view().enemies[0].lives, lives - shots);
            QCOMPARE(drill.view().score, shots == lives ? points : 0);
            QCOMPARE(drill.view().bullets, 10 - shots);
        }
    }

    void waysThatAreKeptChangeNothing()
    {
        for (int level = 1; level <= levelCount; ++level) {
            Setup setup = newSetup({.level = level}, level);
            setup.tuning.huntCells = 70;
            State searching = start(setup, level);
            searching.view.shield = 5000;
            State keeping = searching;
            Ways ways;
            Events events;
            Random random(level);
            Input input;
            while (searching.view.tick < 5000 && !play(searching, input, events)) {
                play(keeping, input, events, &ways);
                QVERIFY(keeping.view.enemies == searching.view.enemies);
                if (random.below(60) == 0)
                    input.held = random.pick(directions);
            }
            QVERIFY(searching.view.tick > 500);
        }
    }

    void walkersTouchByTheirExactPlaces()
    {
        Random random(1);
        const auto anyWalker = [&] {
            const int stepTicks = random.below(9);
            return Walker{{random.below(4), random.below(4)},
                          random.pick(directions),
                          stepTicks,
                          random.below(std::max(stepTicks, 1))};
        };
        for (int round = 0; round < 100'000; ++round) {
            const Walker one = anyWalker();
            const Walker other = anyWalker();
            const int apart = std::max(std::abs(one.position().x - other.position().x),
                                       std::abs(one.position().y - other.position().y));
            QCOMPARE(one.touches(other), apart < Point::perCell * 3 / 5);
        }
    }

    void aLinerGoesBackAndForthWhereverTheSapperIs()
    {
        Drill drill = against(Gait::Liner, {{13, 18}, {15, 18}});
        const std::vector<Cell> expected{{13, 18}, {14, 18}, {15, 18},
                                         {14, 18}, {13, 18}, {14, 18}};
        QCOMPARE(trail(drill.begin(), 6), expected);
    }

    void aWandererGoesItsOwnWayWithEachSeed()
    {
        Drill drill = against(Gait::Wanderer, {{5, 5}});
        const auto first = trail(drill.begin(1), 40);
        QCOMPARE(first.size(), 40U);
        QCOMPARE(trail(drill.begin(1), 40), first);
        QVERIFY(trail(drill.begin(2), 40) != first);
    }

    void aChaserPatrolsUntilWithinFiveCellsAndThenHuntsAroundScenery()
    {
        Drill distant = against(Gait::Chaser, {above(6), {17, 14}});
        QVERIFY(std::ranges::all_of(trail(distant.begin(), 10),
                                    [](Cell cell) { return cell.y == 14; }));

        Drill close = against(Gait::Chaser, {above(5)});
        for (int x = 13; x <= 17; ++x)
            close.setup.field.layout.terrain[{x, 18}] = Terrain::Scenery;
        const auto hunt = trail(close.begin(), 12);
        QCOMPARE(hunt.back(), Drill::home);
        QVERIFY(std::ranges::all_of(
            hunt, [&](Cell cell) { return close.view().layout.isPassable(cell); }));
    }

    void aTouchCostsTwoEveryTwoSecondsUnlessShielded()
    {
        Drill drill = against(Gait::Chaser, {Drill::home});
        drill.begin().wait(2 * ticksPerSecond);
        QCOMPARE(drill.view().energy, 10);
        drill.tick();
        QCOMPARE(drill.view().energy, 8);
        drill.view().shield = shieldTicks;
        drill.wait(10 * ticksPerSecond);
        QCOMPARE(drill.view().energy, 8);
    }

    void enemiesNeitherSetOffMinesNorAvoidThem()
    {
        const Setup mined = newSetup({.level = 9}, 1);
        Drill first;
        Drill second;
        first.setup = mined;
        second.setup = mined;
        second.setup.field.mines = newSetup({.level = 9}, 2).field.mines;
        first.begin().wait(3000);
        second.begin().wait(3000);
        QCOMPARE(first.view().enemies, second.view().enemies);
        QCOMPARE(first.view().minesLeft, 65);
    }

    void aBulletStopsAtSceneryAndAtTheFirstEnemy()
    {
        Drill walled = against(Gait::Chaser, {{2, 2}});
        walled.setup.field.layout.terrain[above(2)] = Terrain::Scenery;
        shoot(walled.begin());
        QCOMPARE(walled.count<EnemyHit>(), 0);
        QVERIFY(walled.view().shots.empty());

        Drill two = against(Gait::Chaser, {{2, 2}});
        two.setup.field.layout.patrols.push_back({Gait::Chaser, {above(7)}});
        shoot(two.begin());
        two.wait(30);
        QCOMPARE(two.view().enemies[0].lives, 1);
        QCOMPARE(two.view().enemies[1].lives, 2);
        two.view().bullets = 0;
        shoot(two);
        QCOMPARE(two.count<Fired>(), 1);
    }

    void oneReturnsAfterFifteenSecondsOnceTheSapperIsAwayAndScoresOnce()
    {
        Drill drill = against(Gait::Wanderer, {above(4)});
        shoot(drill.begin());
        drill.wait(20 * ticksPerSecond);
        QCOMPARE(drill.view().enemies[0].lives, 0);
        drill.walk(Direction::Down);
        QCOMPARE(drill.view().enemies[0].lives, 1);
        QCOMPARE(drill.view().enemies[0].walker.cell, above(4));

        drill.act(Action::Kind::Turn, Direction::Up);
        shoot(drill);
        QCOMPARE(drill.view().score, 20);
        drill.wait(14 * ticksPerSecond);
        QCOMPARE(drill.view().enemies[0].lives, 0);
        drill.wait(ticksPerSecond);
        QCOMPARE(drill.view().enemies[0].lives, 1);
    }

    void eachLevelHasMoreAndFasterOnesOfAllThreeKinds()
    {
        QCOMPARE(mapOf(1).layout.patrols.size(), 4U);
        QCOMPARE(mapOf(9).layout.patrols.size(), 14U);
        for (int level = 1; level <= levelCount; ++level) {
            const Layout layout = mapOf(level).layout;
            const Tuning tuning = Tuning::forLevel(level);
            for (const Gait gait : {Gait::Liner, Gait::Wanderer, Gait::Chaser})
                QVERIFY(std::ranges::count(layout.patrols, gait, &Patrol::gait) > 0);
            for (const Patrol &patrol : layout.patrols)
                QVERIFY(distance(patrol.path.front(), layout.start) > 5);
            QVERIFY(tuning.chaserTicks > tuning.stepTicks);
            QVERIFY(start(newSetup({.level = level, .calm = true}, 1), 1).view.enemies.empty());
            if (level == 1)
                continue;
            QVERIFY(layout.patrols.size() > mapOf(level - 1).layout.patrols.size());
            for (const auto pace :
                 {&Tuning::linerTicks, &Tuning::wandererTicks, &Tuning::chaserTicks})
                QVERIFY(tuning.*pace < Tuning::forLevel(level - 1).*pace);
        }
    }
};

SOBREMESA_SUITE(EnemiesTest)

} // namespace sobremesa::test

#include "enemies_test.moc"
