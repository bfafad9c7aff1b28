#include "core/minesquad/trip.h"
#include "tests/core/minesquad/drill.h"

namespace sobremesa::test {

class TripTest : public QObject
{
    Q_OBJECT

    using Presses = std::vector<std::optional<Action>>;

    /// Fails if it sets off for any cell but its goal that is not plainly safe.
    static Presses take(Drill &drill, Trip trip)
    {
        Presses presses;
        const View &view = drill.view();
        while ((!trip.isOver() || view.sapper.isWalking()) && view.status == Status::Playing) {
            drill.tick({.action = presses.emplace_back(trip.next(view))});
            const Cell next = view.sapper.destination();
            const bool isAstray =
                view.sapper.isWalking() && !view.isPlainlySafe(next) && next != trip.goal();
            if (isAstray || presses.size() > 20'000) {
                QTest::qFail(isAstray ? "It left safe ground" : "It never ends", __FILE__,
                             __LINE__);
                break;
            }
        }
        return presses;
    }

    /// In Scout, where only what is trodden or numbered is plainly safe.
    static Drill afterWalking(const std::vector<std::pair<Direction, int>> &legs,
                              const std::vector<Cell> &mines = {})
    {
        Drill drill({}, mines);
        drill.begin();
        for (const auto &[direction, steps] : legs)
            drill.walk(direction, steps);
        return drill;
    }

    static Trip anyTrip(const View &view, Random &random)
    {
        const Cell goal{view.sapper.cell.x - 5 + random.below(11),
                        view.sapper.cell.y - 5 + random.below(11)};
        const int kind = random.below(5);
        if (kind == 0)
            return Trip::running(random.pick(directions));
        return kind == 1 ? Trip::toPlant(goal) : Trip::to(goal);
    }

    static constexpr auto up = Direction::Up;
    static constexpr auto right = Direction::Right;
    static constexpr auto down = Direction::Down;
    static constexpr auto left = Direction::Left;

private slots:
    void aWalkGoesTheLongWayRoundBlankGround()
    {
        Drill drill = afterWalking({{up, 3}, {right, 2}, {down, 3}});
        drill.events.clear();
        take(drill, Trip::to(Drill::home));
        QCOMPARE(drill.view().sapper.cell, Drill::home);
        QCOMPARE(drill.count<Stepped>(), 8);
    }

    void itDoesNotHaltBetweenCells()
    {
        Drill drill = afterWalking({{up, 5}});
        // A tick to turn, and one to set off.
        QCOMPARE(std::ssize(take(drill, Trip::to(Drill::home))), 2 + 5 * Tuning().stepTicks);
    }

    void onlyTheLastStepMayBeOntoUnknownGround()
    {
        Drill drill = afterWalking({{up, 3}}, {above(-1)});
        for (const Cell goal : {above(5), Cell{-1, 0}, above(3)}) {
            QVERIFY(!Trip::to(goal).isPossible(drill.view()));
            QCOMPARE(take(drill, Trip::to(goal)), Presses(1));
        }
        take(drill, Trip::to(above(-1)));
        QCOMPARE(drill.count<Exploded>(), 1);
    }

    void itCrossesNoObstacleAndNoUncoveredMine()
    {
        Drill drill({.rulesVersion = 2}, {above(2)});
        for (const Cell cell : allCells) {
            if (cell.x != Drill::home.x && cell != Drill::farMine)
                drill.setup.field.layout.terrain[cell] = Terrain::Scenery;
        }
        drill.setup.field.layout.terrain[above(4)] = Terrain::Obstacle;
        drill.begin().view().shield = shieldTicks;
        drill.walk(up, 3);
        QVERIFY(!Trip::to(Drill::home).isPossible(drill.view()));
        QVERIFY(!Trip::running(down).isPossible(drill.view()));
        take(drill, Trip::toPlant(above(2)));
        QVERIFY(Trip::to(Drill::home).isPossible(drill.view()));
        drill.walk(up, 2);
        QVERIFY(!Trip::to(Drill::home).isPossible(drill.view()));
        QVERIFY(!Trip::running(down).isPossible(drill.view()));
    }

    void toPlantItStopsBesideTheCell()
    {
        Drill drill = afterWalking({{up, 4}}, {above(-1)});
        QVERIFY(!Trip::toPlant(Drill::home).isPossible(drill.view()));
        take(drill, Trip::toPlant(above(-1)));
        QCOMPARE(drill.view().sapper.cell, Drill::home);
        QCOMPARE(drill.tile(above(-1)).mark, Mark::Beacon);
        QCOMPARE(drill.count<BeaconPlanted>(), 1);
    }

    void itWaitsForAStepThatIsUnderWay()
    {
        Drill drill = afterWalking({{up, 3}, {down, 2}, {up, 1}});
        drill.events.clear();
        drill.act(Action::Kind::Press, up);
        take(drill, Trip::to(Drill::home));
        QCOMPARE(drill.view().sapper.cell, Drill::home);
        QCOMPARE(drill.count<Stepped>(), 4);
    }

    void aRunTakesBendsAndStopsAtAChoice()
    {
        Drill drill = afterWalking({{up, 3}, {right, 3}});
        QVERIFY(!Trip::running(up).isPossible(drill.view()));
        take(drill, Trip::running(left));
        QCOMPARE(drill.view().sapper.cell, Drill::home);

        drill = afterWalking({{up, 3}, {right, 2}, {left, 4}, {right, 2}, {down, 3}});
        take(drill, Trip::running(up));
        QCOMPARE(drill.view().sapper.cell, above(3));
    }

    void aRunRoundARingEnds()
    {
        Drill drill = afterWalking({{up, 2}, {right, 2}, {down, 2}, {left, 2}});
        drill.events.clear();
        take(drill, Trip::running(up));
        QVERIFY(drill.count<Stepped>() > 8 && drill.count<Stepped>() < 40);
    }

    void anyTripKeepsToSafeGroundAndIsTheSameWhateverIsHidden()
    {
        int alike = 0;
        for (Seed seed = 0; seed < 18; ++seed) {
            Random random(seed);
            Drill drill;
            drill.setup = newSetup({.level = 1 + static_cast<int>(seed % levelCount),
                                    .mode = seed < levelCount ? Mode::Scout : Mode::Expert,
                                    .calm = true,
                                    .rulesVersion = 2},
                                   seed);
            drill.begin();
            for (int trips = 0; trips < 300 && drill.view().status == Status::Playing; ++trips) {
                drill.view().shield = shieldTicks;
                Drill twin = drill;
                for (const Cell cell : allCells) {
                    if (drill.view().takesBeacon(cell) && !drill.tile(cell).uncovered)
                        twin.state.mines[cell] = random.below(2) == 0;
                }
                const Trip trip = anyTrip(drill.view(), random);
                const Presses presses = take(drill, trip);
                const Presses others = take(twin, trip);
                // Once they have been shown different things, they may go different ways.
                if (drill.view().tiles == twin.view().tiles || presses.size() == 1) {
                    QCOMPARE(others, presses);
                    alike += presses.size() > 1 ? 1 : 0;
                }
            }
        }
        QVERIFY(alike > 300);
    }
};

SOBREMESA_SUITE(TripTest)

} // namespace sobremesa::test

#include "trip_test.moc"
