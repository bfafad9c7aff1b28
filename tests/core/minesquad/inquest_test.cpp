#include "core/minesquad/autoplayer.h"
#include "tests/core/minesquad/drill.h"
#include "tests/core/minesquad/plain_solver.h"

namespace sobremesa::test {

class InquestTest : public QObject
{
    Q_OBJECT

    static std::optional<Inquest> inquestOf(const Drill &drill)
    {
        return Rules::viewFor({drill.state}, {}).inquest;
    }

    static Drill onItsLastLegs(const std::vector<Cell> &mines)
    {
        Drill drill({.mode = Mode::Expert, .rulesVersion = 2}, mines);
        drill.begin().view().energy = 1;
        return drill;
    }

    /// Well for a while, and then at random until it is lost. Gives the view before the last step.
    static View playToALoss(Drill &drill, Random &random)
    {
        Autoplayer player(drill.view());
        for (int ticks = random.below(4000); ticks > 0 && drill.view().minesLeft > 5; --ticks)
            drill.tick(player.decide());
        drill.wait(ticksPerSecond);
        View before;
        while (drill.view().status == Status::Playing) {
            drill.view().energy = 1;
            drill.view().shield = 0;
            drill.view().grace = ticksPerSecond;
            before = drill.view();
            drill.walk(random.pick(directions));
        }
        return before;
    }

    static PlainSolver allThatFollows(const Field &field, const View &view)
    {
        PlainSolver solver(field.rows());
        for (const Cell cell : allCells) {
            if (view.isPlainlySafe(cell))
                solver.tell({cell.x, cell.y});
            if (view.isPlainlySafe(cell) && !view.tiles[cell].hadMine())
                solver.showNumber({cell.x, cell.y});
        }
        solver.byAllNumbers(true);
        return solver;
    }

private slots:
    void thereIsNoneUntilALevelIsLost()
    {
        Drill drill = onItsLastLegs({above(2)});
        QVERIFY(!inquestOf(drill));
        drill.view().status = Status::Cleared;
        QVERIFY(!inquestOf(drill));
    }

    void aStepOntoAProvenMineIsShownWithItsProof()
    {
        Drill drill = onItsLastLegs({above(2)});
        for (const Direction direction : {Direction::Right, Direction::Left})
            drill.setup.field.layout.terrain[above(2).towards(direction)] = Terrain::Scenery;
        drill.begin().view().energy = 1;
        drill.walk(Direction::Up, 2);
        const Inquest inquest = inquestOf(drill).value();
        QCOMPARE(inquest.slip, above(2));
        QCOMPARE(inquest.ofSlip, Fact::Mine);
        QCOMPARE(inquest.mines, std::vector{above(2)});
        QCOMPARE(inquest.proof.size(), 1U);
        QCOMPARE(distance(inquest.proof.front(), above(2)), 1);
    }

    void aStepBeyondWhatWasKnownHadNoProof()
    {
        Drill drill = onItsLastLegs({above(2), above(2).towards(Direction::Right, 3)});
        drill.setup.field.mines[above(2).towards(Direction::Left, 3)] = true;
        drill.begin().view().energy = 1;
        drill.walk(Direction::Up, 2);
        const Inquest inquest = inquestOf(drill).value();
        QCOMPARE(inquest.slip, above(2));
        QCOMPARE(inquest.ofSlip, Fact::Unknown);
        QVERIFY(inquest.proof.empty() && inquest.mines.empty() && !inquest.safe.empty());
    }

    void theLastBeaconOnProvenGroundIsASlipToo()
    {
        Drill drill;
        drill.begin().view().beacons = 1;
        drill.plant(Direction::Up);
        QCOMPARE(drill.view().status, Status::OutOfBeacons);
        const Inquest inquest = inquestOf(drill).value();
        QCOMPARE(inquest.slip, above(1));
        QCOMPARE(inquest.ofSlip, Fact::Safe);
        QCOMPARE(inquest.proof, std::vector{Drill::home});
    }

    void aSlipThatWasSurvivedIsNotBlamed()
    {
        Drill drill({.mode = Mode::Expert}, {above(2)});
        drill.setup.field.layout.terrain[above(3)] = Terrain::Obstacle;
        drill.begin().walk(Direction::Up, 2);
        drill.wait(3 * ticksPerSecond);
        drill.view().energy = 1;
        drill.walk(Direction::Up);
        QCOMPARE(drill.view().status, Status::OutOfEnergy);
        QVERIFY(!inquestOf(drill).value().slip);
    }

    void itIsTrueOfTheMinesAndMissesNothingThatCouldBeProven()
    {
        std::array<int, 3> slips{};
        for (int trial = 0; trial < 90; ++trial) {
            Random random(trial);
            Drill drill;
            drill.setup =
                newSetup(Options{.calm = true}.on({1 + trial % levelCount, 100, 3}), trial);
            const View before = playToALoss(drill.begin(), random);
            const Inquest inquest = inquestOf(drill).value();
            const PlainSolver solver = allThatFollows(drill.setup.field, before);
            std::vector<Cell> proven;
            std::ranges::copy_if(allCells, std::back_inserter(proven), [&](Cell cell) {
                return solver.known({cell.x, cell.y}) == '*' && !before.tiles[cell].hadMine();
            });
            QCOMPARE(inquest.mines, proven);
            for (const Cell cell : inquest.mines)
                QVERIFY(drill.state.mines[cell]);
            for (const Cell cell : inquest.safe)
                QVERIFY(!drill.state.mines[cell] && solver.known({cell.x, cell.y}) == '.');
            QCOMPARE(inquest.slip, drill.view().sapper.cell);
            QCOMPARE(inquest.ofSlip == Fact::Mine, std::ranges::count(proven, inquest.slip) == 1);
            ++slips[static_cast<int>(inquest.ofSlip)];
        }
        QVERIFY(slips[static_cast<int>(Fact::Mine)] > 10);
        QVERIFY(slips[static_cast<int>(Fact::Unknown)] > 10);
    }
};

SOBREMESA_SUITE(InquestTest)

} // namespace sobremesa::test

#include "inquest_test.moc"
