#include "core/text/files.h"
#include "tests/core/minesquad/drill.h"

namespace sobremesa::test {

class FieldsTest : public QObject
{
    Q_OBJECT

    static QString errorWith(const QByteArray &before, const QByteArray &after)
    {
        QByteArray json = readFile(":/minesquad/maps/level1.json", 1);
        json.replace(json.indexOf(before), before.size(), after);
        return errorOf([&] { readMap(json, "mine.json"); });
    }

    /// Shown a third of the numbers, the solver must conclude nothing false.
    static bool isSound(const Field &field, Random &random)
    {
        const auto count =
            std::ranges::count_if(allCells, [&](Cell cell) { return field.mines[cell]; });
        Solver solver(field.layout, static_cast<int>(count));
        for (const Cell cell : field.safeGround()) {
            if (random.below(3) == 0)
                solver.learnNumber(cell, numberAt(field.mines, cell));
        }
        while (!solver.deduce().empty()) {
        }
        return std::ranges::all_of(allCells, [&](Cell cell) {
            return solver.fact(cell) != (field.mines[cell] ? Fact::Safe : Fact::Mine);
        });
    }

    static void checkField(const Field &field, int level)
    {
        QVERIFY(isGuessFree(field.layout, field.mines));
        QCOMPARE(field.rows().join("").count(u'*'), 20 + 5 * level);
        for (const Cell cell : allCells) {
            if (field.mines[cell])
                QVERIFY(field.layout.is(Terrain::Ground, cell) &&
                        distance(cell, field.layout.start) > 1);
        }
        const std::vector<Cell> safe = field.safeGround();
        QVERIFY(field.powerUps.size() >= 4 && field.powerUps.size() <= 8);
        for (int kind = 0; kind < 4; ++kind)
            QVERIFY(std::ranges::count(field.powerUps, static_cast<Prize>(kind), &PickUp::prize) >
                    0);
        for (const PickUp &powerUp : field.powerUps)
            QCOMPARE(std::ranges::count(safe, powerUp.cell), 1);
    }

private slots:
    void twoHundredSeedsOfEachLevelAreGuessFreeAndSpread()
    {
        Random random(1);
        for (int level = 1; level <= levelCount; ++level) {
            const Map map = mapOf(level);
            Grid<int> times;
            int touching = 0;
            for (Seed seed = 0; seed < 200; ++seed) {
                const Field field = layField(map, level, seed);
                checkField(field, level);
                QVERIFY(seed % 10 != 0 || isSound(field, random));
                for (const Cell cell : allCells)
                    times[cell] += field.mines[cell] ? 1 : 0;
                touching += std::ranges::any_of(allCells,
                                                [&](Cell cell) {
                                                    return field.mines[cell] &&
                                                           numberAt(field.mines, cell) > 0;
                                                })
                                ? 1
                                : 0;
            }
            QVERIFY(touching > 150);
            const std::vector<Cell> ground = map.layout.reachableGround();
            const auto unused =
                std::ranges::count_if(ground, [&](Cell cell) { return times[cell] == 0; });
            QVERIFY2(unused < std::ssize(ground) / 25, qPrintable(QString::number(unused)));
            // Each quarter of the ground, from top to bottom, has its share of the mines.
            std::array<int, 4> quarters{};
            for (std::size_t index = 0; index < ground.size(); ++index)
                quarters[index * 4 / ground.size()] += times[ground[index]];
            for (const int mines : quarters)
                QVERIFY(std::abs(mines - 50 * minesOf(level)) < 5 * minesOf(level));
        }
    }

    void aKnownFiftyFiftyIsRefused()
    {
        // A dead end two cells wide: both numbers at its mouth touch both cells of its end.
        Field field;
        field.layout.start = Drill::home;
        for (int y = 0; y < 3; ++y)
            field.layout.terrain[{2, y}] = Terrain::Scenery;
        field.mines[{0, 0}] = true;
        QVERIFY(!isGuessFree(field.layout, field.mines));
        field.mines[{1, 0}] = true;
        QVERIFY(isGuessFree(field.layout, field.mines));
    }

    void aMineThatCannotBeStoodBesideIsRefused()
    {
        Field field;
        field.layout.start = Drill::home;
        field.mines[{0, 0}] = true;
        field.layout.terrain[{1, 0}] = Terrain::Obstacle;
        QVERIFY(isGuessFree(field.layout, field.mines));
        field.layout.terrain[{0, 1}] = Terrain::Obstacle;
        QVERIFY(!isGuessFree(field.layout, field.mines));
    }

    void theSolverReadsOneTwoOne()
    {
        Solver solver({.start = Drill::home}, 10);
        for (int x = 4; x <= 8; ++x) {
            solver.learn({x, 1}, Fact::Safe);
            solver.learn({x, 2}, Fact::Safe);
        }
        solver.learnNumber({5, 1}, 1);
        solver.learnNumber({6, 1}, 2);
        solver.learnNumber({7, 1}, 1);
        QCOMPARE(solver.deduce().front().reasons.size(), 2U);
        QCOMPARE(solver.fact({5, 0}), Fact::Mine);
        QCOMPARE(solver.fact({7, 0}), Fact::Mine);
        solver.deduce();
        QCOMPARE(solver.fact({6, 0}), Fact::Safe);
        QCOMPARE(solver.unprovenMines(), 8);
    }

    void aFieldDependsOnlyOnLevelAndSeed()
    {
        const Field field = newSetup({.level = 5}, 42).field;
        QCOMPARE(newSetup({5, Sapper::Piper, Mode::Expert, Difficulty::Hard, true, 9}, 42).field,
                 field);
        QVERIFY(newSetup({.level = 5}, 43).field != field);
        QCOMPARE(field.rows()[12], "....########......#########...");
    }

    void aMapThatAllowsNoFieldIsNamed()
    {
        // Mines in a corridor one cell wide hide whatever lies behind two of them.
        Map map{.name = "maze.json", .layout = {Grid<Terrain>(Terrain::Scenery), {0, 0}}};
        for (const Cell cell : allCells) {
            if (cell.y < 5 && (cell.y % 2 == 0 || cell.x == (cell.y == 1 ? 29 : 0)))
                map.layout.terrain[cell] = Terrain::Ground;
        }
        VERIFY_CONTAINS(errorOf([&] { layField(map, 1, 1); }), "maze.json: no field");
    }

    void everyMapHasObstaclesAndPassagesThreeCellsWide()
    {
        for (int level = 1; level <= levelCount; ++level) {
            const Layout layout = mapOf(level).layout;
            const auto isOpenSquare = [&](Cell centre) {
                const Around around(centre);
                return layout.isPassable(centre) && std::ranges::count_if(around, [&](Cell cell) {
                                                        return layout.isPassable(cell);
                                                    }) == 8;
            };
            // A square of 3 × 3 can slide from the start over all the ground.
            const Grid<int> slides = stepsFrom(layout.start, isOpenSquare);
            for (const Cell cell : allCells) {
                const bool isCovered = std::ranges::any_of(
                    Around(cell), [&](Cell centre) { return slides[centre] != unreached; });
                QVERIFY2(
                    isCovered || !layout.is(Terrain::Ground, cell),
                    qPrintable(QString("Level %1, (%2, %3)").arg(level).arg(cell.x).arg(cell.y)));
            }
            QVERIFY(std::ranges::any_of(
                allCells, [&](Cell cell) { return layout.is(Terrain::Obstacle, cell); }));
        }
    }

    void theLoaderNamesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *before, const char *after, const char *cause) {
            QTest::newRow(cause) << QByteArray(before) << QByteArray(after) << cause;
        };
        row("{", "{{", "JSON");
        row(R"("width": 30)", R"("width": 31)", "30 × 40");
        row(R"("scenery")", R"("trees")", "“scenery” is missing");
        row(R"("ground",)", R"("ground", "encoding": "base64",)", "CSV");
        row("159,", "", "data");
        row("159,", "2147483807,", "flipped or unknown tile at cell (0, 0)");
        row(R"("start")", R"("wanderer")", "not 0");
        row(R"("wanderer")", R"("dragon")", "type");
        row(R"("x": 232)", R"("x": 999)", "outside the map");
        row(R"("x": 232)", R"("x": 8)", "not on ground");
        row(R"("x": 152, "y": 136)", R"("x": 232, "y": 488)", "too near the start");
        row(R"("wanderer")", R"("liner")", "needs a path");
        row(R"({"x": 96, "y": 0})", R"({"x": 96, "y": 32})", "neither level nor upright");
        row(R"({"x": 96, "y": 0})", R"({"x": -64, "y": 0})", "blocked");
    }

    void theLoaderNamesWhatIsWrong()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorWith(before, after), "Map mine.json: ");
        VERIFY_CONTAINS(errorWith(before, after), cause);
    }
};

SOBREMESA_SUITE(FieldsTest)

} // namespace sobremesa::test

#include "fields_test.moc"
