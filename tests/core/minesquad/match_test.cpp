#include "core/match/record_json.h"
#include "core/text/files.h"
#include "tests/core/minesquad/drill.h"
#include "tests/support/cli.h"

#include <QJsonArray>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace sobremesa::test {

class SquadMatchTest : public QObject
{
    Q_OBJECT

    static Record recordOf(const QJsonObject &setup, Seed seed = 1)
    {
        return gameRules().newRecord({Participant{}}, setup, seed);
    }

    static Options randomOptions(Random &random)
    {
        return {1 + random.below(9), static_cast<Sapper>(random.below(2)),
                static_cast<Mode>(random.below(2)), static_cast<Difficulty>(random.below(3)),
                random.below(4) == 0};
    }

    static Input randomInput(Random &random, const Input &before)
    {
        Input input{before.held};
        if (random.below(40) == 0)
            input.held =
                random.below(5) == 0 ? std::nullopt : std::optional(random.pick(directions));
        if (random.below(30) == 0) {
            const auto kind = static_cast<Action::Kind>(random.below(5));
            input.action = {kind,
                            kind <= Action::Kind::Plant ? random.pick(directions) : Direction::Up};
        }
        return input;
    }

    static void checkInvariants(const State &state)
    {
        const View &view = state.view;
        int found = 0;
        int wrong = 0;
        for (const Cell cell : allCells) {
            const Tile &tile = view.tiles[cell];
            found += tile.hadMine() ? 1 : 0;
            const bool showsNumber =
                tile.scouted && !state.mines[cell] && view.layout.is(Terrain::Ground, cell);
            wrong += tile.number != (showsNumber ? numberAt(state.mines, cell) : 0) ? 1 : 0;
            wrong += tile.mark != Mark::None && tile.hadMine() != state.mines[cell] ? 1 : 0;
        }
        QCOMPARE(wrong, 0);
        QCOMPARE(view.minesLeft, view.minesLaid - found);
        QVERIFY(view.energy >= 0 && view.energy <= fullEnergy(view.options.difficulty));
        QVERIFY(view.beacons >= 0 && view.bullets >= 0);
        QVERIFY(view.layout.isPassable(view.sapper.cell));
        QCOMPARE(std::ranges::count_if(view.pickUps, isItem, &PickUp::prize), 2);
        for (const PickUp &pickUp : view.pickUps)
            QVERIFY(!state.mines[pickUp.cell] && view.layout.is(Terrain::Ground, pickUp.cell));
        for (const Enemy &enemy : view.enemies)
            QVERIFY(view.layout.isPassable(enemy.walker.cell));
    }

    /// One mine, two cells ahead.
    static Record shortLevel(const Options &options)
    {
        Drill drill(options, {above(2)});
        drill.setup.field.mines[Drill::farMine] = false;
        return recordOf(toJson(drill.setup));
    }

    static void playOut(MineSquadMatch &match, const QString &last)
    {
        for (const QString &command : {QString("- press u"), last})
            match.playRecorded(command);
        for (int tick = 0; tick < ticksPerSecond; ++tick)
            match.play({});
    }

private slots:
    void randomPlayKeepsTheInvariantsAndReplaysTheSame()
    {
        std::vector<Map> maps;
        for (int level = 1; level <= levelCount; ++level)
            maps.push_back(mapOf(level));
        QMap<Status, int> endings;
        for (Seed seed = 0; seed < 2000; ++seed) {
            Random random(seed);
            const Options options = randomOptions(random);
            const Setup setup{options, Tuning::forLevel(options.level),
                              layField(maps[options.level - 1], options.level, seed)};
            State state = start(setup, seed);
            State again = state;
            Events events;
            Input input;
            while (state.view.status == Status::Playing && state.view.tick < 1500) {
                input = randomInput(random, input);
                play(state, input, events);
                play(again, seed % 20 == 0 ? *parseInput(notation(input)) : input, events);
                if (state.view.tick % 500 == 0)
                    checkInvariants(state);
            }
            checkInvariants(state);
            QVERIFY(state == again);
            ++endings[state.view.status];
        }
        QVERIFY(endings[Status::OutOfEnergy] > 100 && endings[Status::OutOfBeacons] > 10);
    }

    void resumingAfterEachTickIsPlayingStraightThrough()
    {
        for (Seed seed = 0; seed < 3; ++seed) {
            Random random(seed);
            MineSquadMatch straight(recordOf(toJson(randomOptions(random)), seed));
            Record saved = straight.record();
            Input input;
            while (!straight.isFinished() && straight.moveCount() < 300) {
                input = randomInput(random, input);
                const auto resumed = Replay::whole(gameRules(), readRecord(writeRecord(saved)));
                auto &match = *qobject_cast<MineSquadMatch *>(resumed.get());
                QVERIFY(match.play(input) && straight.play(input));
                QVERIFY(match.view() == straight.view());
                saved = match.record();
            }
        }
    }

    void aRecordKeepsItsOwnFieldAndFigures()
    {
        Drill drill({.level = 4}, {above(2)});
        drill.setup.tuning.stepTicks = 7;
        drill.setup.field.layout.terrain[{3, 3}] = Terrain::Obstacle;
        drill.setup.field.layout.patrols = {{Gait::Liner, {{5, 5}, {5, 9}}}};
        QCOMPARE(readSetup(toJson(drill.setup), 99), drill.setup);

        QJsonObject json = toJson(drill.setup);
        json["level"] = 10;
        VERIFY_CONTAINS(errorOf([&] { readSetup(json, 1); }), "setup.level");
        drill.setup.tuning.stepTicks = 0;
        VERIFY_CONTAINS(errorOf([&] { readSetup(toJson(drill.setup), 1); }), "step_ticks");
    }

    void aRefusedCommandChangesNothing()
    {
        MineSquadMatch match(shortLevel({}));
        const Record before = match.record();
        for (const char *command : {"", "x", "u press", "- beacon u", "- press u "})
            QVERIFY(!match.playRecorded(command));
        QCOMPARE(match.record(), before);
    }

    void itIsSavedEverySecondAndAtOnceOnHarmOrABeacon()
    {
        MineSquadMatch match(recordOf(toJson(Drill({}, {above(2)}).setup)));
        const QSignalSpy saves(&match, &Match::checkpoint);
        for (int tick = 0; tick < 2 * ticksPerSecond; ++tick)
            match.play({});
        QCOMPARE(saves.size(), 2);
        match.playRecorded("- plant l");
        QCOMPARE(saves.size(), 3);
        while (match.view().energy == 12)
            match.playRecorded("u");
        QCOMPARE(saves.size(), 4);
    }

    void onlyFlawlessLevelsSetTimesAndOnlyWholeCampaignsScores()
    {
        MineSquadMatch flawless(
            shortLevel({.level = 2, .mode = Mode::Expert, .calm = true, .startScore = 10}));
        playOut(flawless, "- beacon");
        QCOMPARE(flawless.record().result->mode, "expert-normal-calm");
        const Figures figures = flawless.record().result->seats[0].figures;
        QCOMPARE(figures["flawless_ticks_2"], 16);
        QCOMPARE(figures["campaign_score"], flawless.view().score);
        QCOMPARE(flawless.sequel(), (Options{3, Sapper::Blaze, Mode::Expert, Difficulty::Normal,
                                             true, flawless.view().score}));

        MineSquadMatch cratered(shortLevel({.level = 9, .wholeCampaign = false}));
        playOut(cratered, "- press u");
        QCOMPARE(cratered.record().result->seats[0].outcome, Outcome::Won);
        QCOMPARE(cratered.record().result->seats[0].figures.keys(),
                 (QStringList{"craters", "level", "score", "ticks"}));
        QVERIFY(!cratered.sequel());
    }

    void aHintMarksTheMatchAndTheRestOfItsCampaign()
    {
        MineSquadMatch match(shortLevel({}));
        QVERIFY(match.takeHint());
        playOut(match, "- beacon");
        QVERIFY(match.record().result->assisted);
        QVERIFY(!match.sequel()->wholeCampaign);
        QVERIFY(!match.takeHint());
    }

    void theFieldCommandPrintsTheFieldThatIsPlayed()
    {
        const QJsonObject json = runCli({"minesquad", "field", "--level", "3", "--seed",
                                         "18446744073709551615", "--json"})
                                     .json();
        QCOMPARE(json["seed"], "18446744073709551615");
        QCOMPARE(json["rows"].toVariant().toStringList(),
                 newSetup({.level = 3}, ~Seed{}).field.rows());
    }

    void theAutoplayCommandsRecordReplaysToItsScore()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("año.sobremesa");
        const QJsonObject json =
            runCli({"minesquad", "autoplay", "--level", "6", "--seed", "5", "--mode", "expert",
                    "--sapper", "piper", "--difficulty", "easy", "--record", path, "--json"})
                .json();
        QCOMPARE(json["cleared"], true);
        QCOMPARE(json["mines_stepped"], 0);
        const auto replayed = Replay::whole(gameRules(), readRecord(readFile(path, 1)));
        const View &view = qobject_cast<MineSquadMatch *>(replayed.get())->view();
        QCOMPARE(view.score, json["score"].toInt());
        QCOMPARE(view.tick, json["ticks"].toInt());
        QCOMPARE(view.options,
                 (Options{6, Sapper::Piper, Mode::Expert, Difficulty::Easy, false, 0, false}));
        QCOMPARE(runCli({"replay", path, "--json"}).json()["winners"].toArray(), QJsonArray{1});
        VERIFY_CONTAINS(
            runCli({"minesquad", "autoplay", "--level", "1", "--calm", "--lang", "es"}).out,
            "Nivel despejado.");
    }

    void wrongArgumentsAreNamed()
    {
        QVERIFY(runCli({"minesquad", "field"}).failed(2, "--level"));
        QVERIFY(runCli({"minesquad", "field", "--level", "0"}).failed(2, "--level"));
        QVERIFY(runCli({"minesquad", "autoplay", "--level", "10"}).failed(2, "--level"));
        for (const char *option : {"--mode", "--sapper", "--difficulty", "--seed"})
            QVERIFY(
                runCli({"minesquad", "autoplay", "--level", "1", option, "x"}).failed(2, option));
        const QTemporaryDir folder;
        QVERIFY(runCli({"minesquad", "autoplay", "--level", "1", "--record",
                        folder.filePath("no/such")})
                    .failed(1, "such"));
    }
};

SOBREMESA_SUITE(SquadMatchTest)

} // namespace sobremesa::test

#include "match_test.moc"
