#include "core/minesquad/grade.h"
#include "core/minesquad/setup.h"
#include "tests/core/minesquad/drill.h"
#include "tests/core/minesquad/plain_solver.h"

#include <QCryptographicHash>
#include <QSet>

namespace sobremesa::test {

class GradesTest : public QObject
{
    Q_OBJECT

    static void confirm(const Field &field, int mines, int grade)
    {
        const QStringList rows = field.rows();
        QCOMPARE(rows.join("").count(u'*'), mines);
        for (const Cell cell : allCells) {
            QVERIFY(!field.mines[cell] || (field.layout.is(Terrain::Ground, cell) &&
                                           distance(cell, field.layout.start) > 1));
        }
        PlainSolver solver(rows);
        const PlainSolver::Walk walk = solver.walk();
        QVERIFY2(walk.grade() == grade, qPrintable(u'\n' + rows.join(u'\n')));
        QCOMPARE(gradingOf(field.layout, field.mines), (Grading{walk.stalls, walk.deepStalls}));
        QVERIFY(field.powerUps.size() >= 4);
        for (const PickUp &powerUp : field.powerUps)
            QVERIFY(!field.mines[powerUp.cell] &&
                    solver.hasReached({powerUp.cell.x, powerUp.cell.y}));
        // An item may appear on any of it.
        for (const Cell cell : field.safeGround())
            QVERIFY(solver.hasReached({cell.x, cell.y}));
    }

    static QByteArray digestOf(const Field &field)
    {
        return QCryptographicHash::hash(field.rows().join("").toLatin1(), QCryptographicHash::Sha1)
            .toHex()
            .left(8);
    }

private slots:
    void thePlainSolverCountsStallsAsTheRulesDo_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<int>("stalls");
        QTest::addColumn<int>("deepStalls");
        QTest::addColumn<bool>("isFair");
        QTest::newRow("one number") << "@.. ... ..*" << 0 << 0 << true;
        QTest::newRow("one, two, one") << ".@. ... *.*" << 1 << 0 << true;
        QTest::newRow("the count") << "@.**" << 1 << 1 << true;
        QTest::newRow("a coin's toss") << "@. .. *." << 1 << 1 << false;
        QTest::newRow("behind an obstacle") << "@.^*" << 2 << 2 << false;
    }

    void thePlainSolverCountsStallsAsTheRulesDo()
    {
        QFETCH(QString, rows);
        const PlainSolver::Walk walk = PlainSolver(rows.split(u' ')).walk();
        QTEST(walk.stalls, "stalls");
        QTEST(walk.deepStalls, "deepStalls");
        QTEST(walk.marksEveryMine, "isFair");
    }

    void twoHundredSeedsOfEachLevelAreOfItsGrade()
    {
        for (int level = 1; level <= levelCount; ++level) {
            QSet<QByteArray> different;
            for (Seed seed = 0; seed < 200 && !QTest::currentTestFailed(); ++seed) {
                const Field field =
                    newSetup({.level = level, .mode = Mode::Expert, .rulesVersion = 2}, seed).field;
                confirm(field, 20 + 5 * level, (level + 2) / 3);
                different.insert(digestOf(field));
            }
            QCOMPARE(different.size(), 200);
        }
    }

    void eachGradeIsLaidOnEveryMapWithTheFewestAndTheMostMines()
    {
        for (int map = 1; map <= levelCount; ++map) {
            for (int grade = 1; grade <= 3; ++grade) {
                for (const int mines : {grade == 1 ? 25 : 40, 100}) {
                    for (Seed seed = 0; seed < 10 && !QTest::currentTestFailed(); ++seed)
                        confirm(newSetup(Options().on({map, mines, grade}), seed).field, mines,
                                grade);
                }
            }
        }
    }

    /// Also those that the generator would pass over.
    void bothSolversAgreeOnFieldsLaidAtRandom()
    {
        Random random(1);
        std::array<int, 2> fair{};
        for (int trial = 0; trial < 180; ++trial) {
            Field field{.layout = mapOf(1 + trial % levelCount).layout};
            std::vector<Cell> spots = field.layout.reachableGround();
            std::erase_if(spots, [&](Cell cell) { return distance(cell, field.layout.start) < 2; });
            random.shuffle(spots);
            for (int mine = 0; mine < 100; ++mine)
                field.mines[spots[mine]] = true;
            const Grading grading = gradingOf(field.layout, field.mines);
            if (grading.isDoubtful)
                continue;
            const PlainSolver::Walk walk = PlainSolver(field.rows()).walk();
            QCOMPARE(grading.stalls, walk.stalls);
            QCOMPARE(grading.deepStalls, walk.deepStalls);
            QCOMPARE(grading.minesLeft == 0, walk.marksEveryMine);
            QCOMPARE(grading.grade(), walk.grade());
            ++fair[walk.marksEveryMine ? 1 : 0];
        }
        QVERIFY(fair[0] > 20 && fair[1] > 20);
    }

    void scoutsFieldsAndThoseOfTheFirstRulesAreNotGraded()
    {
        const Field released = newSetup({.level = 8}, 3).field;
        QCOMPARE(newSetup({.level = 8, .rulesVersion = 2}, 3).field, released);
        QCOMPARE(newSetup({.level = 8, .mode = Mode::Expert}, 3).field, released);
        QVERIFY(newSetup({.level = 8, .mode = Mode::Expert, .rulesVersion = 2}, 3).field !=
                released);
    }

    /// Friends with different builds must get the same mines from one code.
    void aFreeFieldIsLaidTheSameEverywhere()
    {
        QByteArrayList digests;
        for (const FreeField &field : {FreeField{3, 100, 1, 5}, {5, 60, 2, 6}, {9, 40, 3, 7}})
            digests.append(digestOf(newSetup(Options().on(field), freshSeed()).field));
        QCOMPARE(digests.join(' '), "360fd269 4c074127 ad0e2cea");
    }

    void aMapThatAllowsNoSuchGradeIsNamed()
    {
        // One mine in the open is found by one number.
        const Map map{.name = "plain.json", .layout = {.start = Drill::home}};
        VERIFY_CONTAINS(errorOf([&] { layGradedField(map, 1, 1, 3, 1); }), "plain.json: no field");
    }
};

SOBREMESA_SUITE(GradesTest)

} // namespace sobremesa::test

#include "grades_test.moc"
