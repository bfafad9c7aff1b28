#include "core/minesquad/hint.h"
#include "tests/core/minesquad/drill.h"
#include "tests/core/minesquad/plain_solver.h"

namespace sobremesa::test {

class DeepHintsTest : public QObject
{
    Q_OBJECT

    struct Tally {
        int fromTwo = 0;
        int fromMore = 0;
        int fromCount = 0;
    };

    static QPoint pointOf(Cell cell) { return {cell.x, cell.y}; }

    /// It knows what is plain to see, and has read no number.
    static PlainSolver atAGlance(const Drill &drill)
    {
        PlainSolver solver(drill.setup.field.rows());
        for (const Cell cell : allCells) {
            if (drill.state.view.isPlainlySafe(cell))
                solver.tell(pointOf(cell));
        }
        return solver;
    }

    /// A blank counts as a zero only once it is proven safe.
    static PlainSolver reasoning(PlainSolver solver, const View &view,
                                 const std::vector<Cell> &numbers, bool withCount)
    {
        do {
            for (const Cell cell : numbers) {
                if (view.tiles[cell].scouted && solver.known(pointOf(cell)) == '.')
                    solver.showNumber(pointOf(cell));
            }
        } while (solver.byOneNumber() || solver.byAllNumbers(withCount));
        return solver;
    }

    /// With what that solver has proven of every cell but one, and still no number read.
    static PlainSolver toldBy(const PlainSolver &other, const Drill &drill, Cell except)
    {
        PlainSolver solver = atAGlance(drill);
        for (const Cell cell : allCells) {
            if (cell != except && other.known(pointOf(cell)) != '?')
                solver.tell(pointOf(cell));
        }
        return solver;
    }

    static void checkProof(const Drill &drill, const Hint &hint)
    {
        const View &view = drill.state.view;
        const Survey::Proof &proof = hint.proof;
        const QPoint cell = pointOf(hint.cell);
        const char claim = hint.kind == Hint::Kind::Mine ? '*' : '.';
        PlainSolver given = atAGlance(drill);
        QCOMPARE(given.known(cell), '?');
        if (proof.usesCount) {
            // The count is of what is left once the rest of the field has been worked out.
            const std::vector<Cell> all(allCells.begin(), allCells.end());
            given = toldBy(reasoning(given, view, all, false), drill, hint.cell);
        }
        const PlainSolver proven = reasoning(given, view, proof.numbers, proof.usesCount);
        QCOMPARE(proven.known(cell), claim);
        for (const Cell number : proof.lastStep)
            QCOMPARE(std::ranges::count(proof.numbers, number), 1);
        QCOMPARE(reasoning(toldBy(proven, drill, hint.cell), view, proof.lastStep, proof.usesCount)
                     .known(cell),
                 claim);
        // A step that stands alone has no number to spare.
        for (const Cell spared : proof.lastStep) {
            if (proof.usesCount || proof.lastStep.size() != proof.numbers.size())
                break;
            std::vector<Cell> fewer = proof.numbers;
            std::erase(fewer, spared);
            QCOMPARE(reasoning(given, view, fewer, false).known(cell), '?');
        }
    }

    static void clearByHints(const Options &options, Seed seed, Tally &tally)
    {
        Drill drill;
        drill.setup = newSetup(options, seed);
        drill.begin();
        for (int hints = 0; drill.view().status == Status::Playing; ++hints) {
            const auto hint = findHint(drill.view());
            QVERIFY(hint && hints < cellCount && !QTest::currentTestFailed());
            if (hint->kind != Hint::Kind::Lookout)
                checkProof(drill, *hint);
            tally.fromTwo += hint->proof.lastStep.size() == 2 ? 1 : 0;
            tally.fromMore += hint->proof.lastStep.size() > 2 ? 1 : 0;
            tally.fromCount += hint->proof.usesCount ? 1 : 0;
            drill.follow(*hint);
        }
        QVERIFY(drill.view().isFlawless());
    }

private slots:
    void hintsAloneClearGradeThreeAndEachIsProvenByWhatItCites()
    {
        Tally tally;
        for (int map = 1; map <= levelCount; ++map) {
            for (const int mines : {40, 100})
                clearByHints(Options{.calm = true}.on({map, mines, 3}), map, tally);
        }
        qInfo("Hints from two numbers: %d; from more: %d; with the count: %d", tally.fromTwo,
              tally.fromMore, tally.fromCount);
        QVERIFY(tally.fromTwo > 50 && tally.fromMore > 10 && tally.fromCount > 0);
    }

    void scoutsHintsAreProvenToo()
    {
        Tally tally;
        for (const Sapper sapper : {Sapper::Blaze, Sapper::Piper})
            clearByHints({.level = 9, .sapper = sapper, .calm = true}, 1, tally);
    }

    void aHintPointsAtAnUncoveredMineAndNeedsNoNumber()
    {
        Drill drill({.mode = Mode::Expert, .rulesVersion = 2}, {above(2)});
        drill.begin().view().shield = shieldTicks;
        drill.walk(Direction::Up, 2);
        for (const int steps : {0, 1}) {
            drill.walk(Direction::Down, steps);
            const Hint hint = findHint(drill.view()).value();
            QVERIFY(hint.kind == Hint::Kind::Mine && hint.cell == above(2));
            QVERIFY(hint.proof.numbers.empty() && !hint.proof.usesCount);
        }
    }
};

SOBREMESA_SUITE(DeepHintsTest)

} // namespace sobremesa::test

#include "hints_test.moc"
