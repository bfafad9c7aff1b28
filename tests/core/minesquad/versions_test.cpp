#include "core/match/record_json.h"
#include "core/minesquad/grade.h"
#include "core/text/files.h"
#include "tests/core/minesquad/drill.h"

#include <QJsonDocument>

namespace sobremesa::test {

/// What version 2 of the rules changes, and how a record says so.
class RulesVersionsTest : public QObject
{
    Q_OBJECT

    static Record recordOf(const QJsonObject &setup)
    {
        return gameRules().newRecord({Participant{}}, setup, 1);
    }

    static Drill shieldedOnAMine(int rules)
    {
        Drill drill({.mode = Mode::Expert, .rulesVersion = rules}, {above(2)});
        drill.setup.field.mines[Drill::farMine] = false;
        drill.setup.field.powerUps = {{Prize::Shield, above(1)}};
        drill.begin().walk(Direction::Up, 2);
        return drill;
    }

    static View endOf(const QString &name, int rules)
    {
        const Record record = readRecord(readFile(sample("minesquad/" + name + ".sobremesa"), 1));
        const auto match = Replay::whole(gameRules(), record);
        if (record.rulesVersion != rules || !record.result || match->record() != record)
            QTest::qFail(qPrintable(name + " replays to another record"), __FILE__, __LINE__);
        return qobject_cast<MineSquadMatch *>(match.get())->view();
    }

private slots:
    void underTheFirstRulesAShieldSetsAMineOff()
    {
        Drill drill = shieldedOnAMine(1);
        QCOMPARE(drill.tile(above(2)).mark, Mark::Crater);
        QCOMPARE(drill.view().energy, 12);
        QCOMPARE(drill.view().status, Status::Cleared);
    }

    void nowItOnlyUncoversTheMine()
    {
        Drill drill = shieldedOnAMine(2);
        const View &view = drill.view();
        QVERIFY(drill.tile(above(2)).uncovered && !view.isPlainlySafe(above(2)));
        QVERIFY(view.minesLeft == 1 && view.energy == 12 && drill.count<Exploded>() == 0);
        // Or else closing the program would take the step back.
        QVERIFY(Rules::isCheckpoint({drill.state}, drill.events));
        drill.walk(Direction::Down);
        drill.walk(Direction::Up, 2);
        QCOMPARE(view.minesUncovered, 1);

        const int beacons = view.beacons;
        drill.plant(Direction::Down);
        QCOMPARE(view.status, Status::Cleared);
        QCOMPARE(view.beacons, beacons - 1);
        QCOMPARE(view.score, view.timeBonus);
        QCOMPARE(view.minesDisarmed(), 0);
        QVERIFY(!view.isFlawless());
    }

    void anUncoveredMineExplodesAtTheNextStepWithNoShield()
    {
        Drill drill = shieldedOnAMine(2);
        drill.wait(shieldTicks);
        drill.walk(Direction::Down);
        QCOMPARE(drill.view().energy, 12);
        drill.walk(Direction::Up);
        QCOMPARE(drill.view().energy, 8);
        QCOMPARE(drill.tile(above(2)).mark, Mark::Crater);
    }

    void onlyHardIsTunedAnew()
    {
        for (int level = 1; level <= levelCount; ++level) {
            const Tuning usual = Tuning::forLevel(level);
            QCOMPARE(Tuning::of({.level = level, .difficulty = Difficulty::Hard}), usual);
            QCOMPARE(Tuning::of({.level = level, .rulesVersion = 2}), usual);
            const Tuning hard =
                Tuning::of({.level = level, .difficulty = Difficulty::Hard, .rulesVersion = 2});
            for (const auto ticks :
                 {&Tuning::linerTicks, &Tuning::wandererTicks, &Tuning::chaserTicks})
                QVERIFY(7 * (hard.*ticks) < 6 * (usual.*ticks));
            QVERIFY(hard.chaserTicks > hard.stepTicks);
            QVERIFY(hard.huntCells == 8 && hard.graceTicks == ticksPerSecond);
        }
    }

    void aModeWhosePlayHasChangedHasNewBoards()
    {
        const auto modeIn = [](Mode mode, Difficulty difficulty, bool calm, int rules) {
            return modeOf({1, Sapper::Piper, mode, difficulty, calm, 0, true, rules});
        };
        QCOMPARE(modeIn(Mode::Expert, Difficulty::Hard, true, 1), "expert-hard-calm");
        QCOMPARE(modeIn(Mode::Expert, Difficulty::Hard, true, 2), "expert-hard-calm-2");
        QCOMPARE(modeIn(Mode::Expert, Difficulty::Easy, false, 2), "expert-easy-2");
        QCOMPARE(modeIn(Mode::Scout, Difficulty::Hard, false, 2), "scout-hard-2");
        QCOMPARE(modeIn(Mode::Scout, Difficulty::Normal, false, 2), "scout-normal");
        const Options hard{.difficulty = Difficulty::Hard, .calm = true};
        QCOMPARE(modeOf(hard.on({})), "free-hard-calm");
        QCOMPARE(modeOf(hard.onFieldOf({2026, 3, 31})), "daily-calm");
        QCOMPARE(modeOf(Options().onFieldOf({2026, 3, 31})), "daily");
    }

    void aFreeFieldHasFiguresOfItsOwn()
    {
        const FreeField field{4, 50, 2, 9};
        Drill drill(Options().on(field), {above(2)});
        drill.setup.field.mines[Drill::farMine] = false;
        drill.begin().walk(Direction::Up);
        drill.plant(Direction::Up);
        const Figures figures = Rules::result({drill.state}, {}).value().results[0].figures;
        QCOMPARE(figures.keys(), (QStringList{"craters", "field", "field_score", "grade_score_2",
                                              "level", "score", "ticks"}));
        QCOMPARE(figures["field"], field.number());
        QCOMPARE(figures["field_score"], drill.view().score);
    }

    void aFreeFieldHasTheSameLuckForEveryone()
    {
        const Options options = Options().on({4, 50, 2, 9});
        QVERIFY(start(newSetup(options, 1), 1) == start(newSetup(options, 2), 2));
    }

    void aRecordKeepsEveryOption()
    {
        Options campaign{.level = 3, .mode = Mode::Expert, .startScore = 9, .rulesVersion = 2};
        campaign.earlier = {2, 900, 50, 5, 1};
        for (const Options &options :
             {Options(), campaign, campaign.on({4, 50, 2}), campaign.on({4, 50, 2, 0}),
              campaign.onFieldOf({2026, 3, 31})}) {
            QCOMPARE(readOptions(toJson(options)), options);
            const Record record = recordOf(toJson(options));
            QCOMPARE(record.rulesVersion, options.rulesVersion);
            QCOMPARE(gameRules().startsSlowly(record), options.rulesVersion == 2);
            const Record begun = MineSquadMatch(record).record();
            QVERIFY(!gameRules().startsSlowly(begun));
            QCOMPARE(Rules::setupOf(begun), newSetup(options, 1));
        }
    }

    void aBadSetupIsNamed_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *change, const char *cause) {
            QTest::newRow(change) << QByteArray(change) << cause;
        };
        row(R"("rules_version": 1)", "different versions");
        row(R"("rules_version": "2")", "different versions");
        row(R"("mode": "scout")", "needs Expert");
        row(R"("earlier": 5)", "setup.earlier");
        row(R"("day": "2026-02-30")", "setup.day");
        row(R"("free_field": 1)", "setup.free_field");
        row(R"("free_field": {"mines": 50, "grade": 4, "seed": 1})", "free_field.grade");
        row(R"("free_field": {"mines": 39, "grade": 2, "seed": 1})", "from 40 to 100");
        row(R"("free_field": {"mines": 101, "grade": 1, "seed": 1})", "from 25 to 100");
        row(R"("free_field": {"mines": 50, "grade": 1, "seed": 8388608})", "free_field.seed");
        row(R"("free_field": {"mines": 50, "grade": 1})", "free_field.seed");
    }

    void aBadSetupIsNamed()
    {
        QFETCH(QByteArray, change);
        QFETCH(QString, cause);
        Record record = recordOf(toJson(Drill(Options().on({1, 50, 1, 1})).setup));
        const QJsonObject changed = QJsonDocument::fromJson('{' + change + '}').object();
        record.setup[changed.begin().key()] = changed.begin().value();
        VERIFY_CONTAINS(errorOf([&] { gameRules().start(record); }), cause);
    }

    void aRecordOfTheFirstRulesCannotBorrowFromTheSecond()
    {
        Record record = recordOf(toJson(Options().on({})));
        record.rulesVersion = 1;
        VERIFY_CONTAINS(errorOf([&] { gameRules().start(record); }), "different versions");
        record.setup.remove(rulesKey);
        VERIFY_CONTAINS(errorOf([&] { gameRules().start(record); }), "version 2");
    }

    void theSamplesOfBothVersionsReplay()
    {
        QCOMPARE(endOf("oasis", 1).options.rulesVersion, 1);
        QCOMPARE(endOf("forest-expert", 1).options.grade(), 0);
        const View free = endOf("free-field", 2);
        QVERIFY(free.isFlawless() && free.options.grade() == 3);
        const View shielded = endOf("shield-expert", 2);
        QCOMPARE(shielded.status, Status::Cleared);
        QVERIFY(shielded.minesUncovered == 1 && shielded.craters == 0);
    }
};

SOBREMESA_SUITE(RulesVersionsTest)

} // namespace sobremesa::test

#include "versions_test.moc"
