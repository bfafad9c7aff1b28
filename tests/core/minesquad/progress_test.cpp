#include "core/minesquad/progress.h"
#include "core/minesquad/progress_values.h"
#include "tests/core/minesquad/drill.h"
#include "tests/support/jotter.h"

namespace sobremesa::test {

class SquadProgressTest : public QObject
{
    Q_OBJECT

    /// One player's values and results.
    struct Shelf : PlayerBook {
        QHash<QString, QString> values;
        QHash<QString, QList<SeatResult>> resultsByMode;

        QList<Player> players() override { return {}; }
        std::optional<Player> player(PlayerId /*id*/) override { return {}; }
        Player add(const QString & /*name*/) override { return {}; }
        QString value(PlayerId /*id*/, const QString &key) override { return values.value(key); }
        void setValue(PlayerId /*id*/, const QString &key, const QString &value) override
        {
            values[key] = value;
        }
        QList<SeatResult> results(PlayerId /*id*/, const QString & /*game*/,
                                  const QString &mode) override
        {
            return resultsByMode.value(mode);
        }
    };

    struct Home {
        Participant person{.kind = Participant::Kind::Person, .name = "Ana", .player = 1};
        Shelf shelf;
        Jotter jotter;
        Clock clock;
        Books books{shelf, jotter, clock};

        Progress progress() { return {books, person}; }

        /// One mine, two cells ahead.
        Record shortLevel(const Options &options)
        {
            Drill drill(options, {above(2)});
            drill.setup.field.mines[Drill::farMine] = false;
            return gameRules().newRecord({person}, toJson(drill.setup), 1);
        }

        /// In 16 ticks with a beacon, or in 31 with a crater.
        std::optional<Options> clear(const Options &options, const QString &last = "- beacon")
        {
            MineSquadMatch match(shortLevel(options));
            match.keepBooks(books);
            match.playRecorded("- press u");
            match.playRecorded(last);
            while (match.play({})) {
            }
            return match.sequel();
        }
    };

    static Options expertAt(int level, int rules = 2)
    {
        return {.level = level, .mode = Mode::Expert, .rulesVersion = rules};
    }

private slots:
    void aCampaignWaitsWithItsLog()
    {
        Home home;
        QVERIFY(!home.progress().latestCampaign());
        const Options second = home.clear(expertAt(1)).value();
        const Options third = home.clear(second, "- press u").value();
        QCOMPARE(third.earlier, (CampaignLog{2, 16 + 31, 1, 1, 0b01}));
        QCOMPARE(home.progress().withCampaign(expertAt(3)), third);
        QCOMPARE(home.progress().latestCampaign(), third);
        QCOMPARE(home.progress().withCampaign(expertAt(2)).startScore, 0);
        QCOMPARE(home.clear(third).value().earlier.medals, 0b101);
    }

    void aLogReadsWhatIsWrongAsZero()
    {
        const CampaignLog log{8, 90'000, 340, 2, 0b10110111};
        QCOMPARE(CampaignLog::fromText(log.text()), log);
        QCOMPARE(CampaignLog::fromText("whole"), CampaignLog());
        QCOMPARE(CampaignLog::fromText("2,-5,x,99999999999"), CampaignLog{2});
    }

    void theLatestCampaignIsTheOneLastPlayed()
    {
        Home home;
        const Options further = home.clear(home.clear(expertAt(1)).value()).value();
        const Options later = home.clear({.sapper = Sapper::Piper, .rulesVersion = 2}).value();
        QCOMPARE(home.progress().latestCampaign(), later);
        home.shelf.values.remove("minesquad/latest");
        QCOMPARE(home.progress().latestCampaign(), further);
    }

    void aCampaignOfTheFirstRulesGoesOnUnderThem()
    {
        Home home;
        home.shelf.values = {{"minesquad/reached", "4"},
                             {"minesquad/level", "4"},
                             {"minesquad/medals", "13"},
                             {"minesquad/campaign_expert-normal_blaze_4", "21000 whole"},
                             {"minesquad/campaign_scout-normal_blaze_2", "7000"}};
        QCOMPARE(home.progress().currentLevel(), 4);
        QVERIFY(home.progress().hasMedal(3) && !home.progress().hasMedal(2));
        Options waiting = expertAt(4, 1);
        waiting.startScore = 21'000;
        QCOMPARE(home.progress().withCampaign(expertAt(4)), waiting);
        QCOMPARE(home.progress().latestCampaign(), waiting);

        const Options next = home.clear(waiting).value();
        QVERIFY(next.rulesVersion == 1 && next.wholeCampaign);
        QCOMPARE(home.progress().latestCampaign(), next);
        QCOMPARE(home.progress().withCampaign(expertAt(4)).rulesVersion, 2);

        // Scout on Normal has one board for both, and so one campaign.
        const Options scout = home.progress().withCampaign({.level = 2, .rulesVersion = 2});
        QVERIFY(scout.startScore == 7000 && !scout.wholeCampaign && scout.rulesVersion == 2);
    }

    void aPlayersBestScoreIsInTheirResults()
    {
        Home home;
        home.shelf.resultsByMode = {{"expert-normal", {{Outcome::Won, {{"campaign_score", 900}}}}},
                                    {"expert-normal-2",
                                     {{Outcome::Lost, {{"campaign_score", 500}}},
                                      {Outcome::Won, {{"campaign_score", 300}}},
                                      {Outcome::Won, {{"score", 800}}}}},
                                    {"free-normal", {{Outcome::Won, {{"field_score", 700}}}}}};
        QCOMPARE(home.progress().bestScore(expertAt(1)), 500);
        QCOMPARE(home.progress().bestScore(expertAt(1, 1)), 900);
        QCOMPARE(home.progress().bestScore(Options().on({})), 700);
        QCOMPARE(home.progress().bestScore({}), 0);
    }

    void aGuestsBestScoreIsKeptOnTheComputer()
    {
        Home home{.person = {.kind = Participant::Kind::Guest}};
        const int best = home.clear(expertAt(1)).value().startScore;
        home.clear(expertAt(1), "- press u");
        Options partial = expertAt(5);
        partial.startScore = 50'000;
        partial.wholeCampaign = false;
        home.clear(partial);
        QCOMPARE(home.progress().bestScore(expertAt(1)), best);
        QVERIFY(home.shelf.values.isEmpty());
    }

    void aFreeFieldLeavesTheCampaignAlone()
    {
        Home home;
        const Options another = home.clear(Options().on({7, 50, 2, 3})).value();
        QCOMPARE(another.freeField, (FreeField{7, 50, 2}));
        QVERIFY(!home.clear(Options().onFieldOf({2026, 3, 31})));
        QCOMPARE(home.shelf.values.keys(), QStringList{"minesquad/fields"});
    }

    void onlyTheFirstMatchOnAFieldCounts()
    {
        Home home;
        const Options options = Options().on({7, 50, 2, 3});
        const auto isAssistedIn = [&](const Record &record, int ticks) {
            const auto match = Replay::whole(gameRules(), record);
            auto &host = *qobject_cast<MineSquadMatch *>(match.get());
            host.keepBooks(home.books);
            while (ticks-- > 0)
                host.play({});
            return host.record().assisted;
        };
        QVERIFY(!isAssistedIn(home.shortLevel(options), 0));
        QVERIFY(!home.progress().hasSeen(*options.freeField));
        const Record first = home.shortLevel(options);
        QVERIFY(!isAssistedIn(first, 5));
        QVERIFY(home.progress().hasSeen(*options.freeField));
        QVERIFY(isAssistedIn(home.shortLevel(options), 5));
        QVERIFY(!isAssistedIn(first, 5));
        QVERIFY(!isAssistedIn(home.shortLevel(Options().on({7, 50, 2, 4})), 5));
    }

    void theLatestTwoHundredFieldsAreRemembered()
    {
        Home home;
        for (int seed = 0; seed <= 200; ++seed)
            home.progress().noteSeen({.seed = seed}, "match");
        QVERIFY(!home.progress().hasSeen({.seed = 0}));
        QVERIFY(home.progress().hasSeen({.seed = 1}) && home.progress().hasSeen({.seed = 200}));
    }

    void twoComputersValuesAreJoined()
    {
        const QString key = "campaign_expert-normal-2_blaze_3";
        const QString better = "9000 2,500,55,0,3 whole";
        for (const char *worse : {"8000 2,900,55,0,3 whole", "9500 2,400,55,0,3", "8000 whole"}) {
            QCOMPARE(joinProgress(key, better, worse), better);
            QCOMPARE(joinProgress(key, worse, better), better);
        }
        QCOMPARE(joinProgress(key, better, ""), "");
        QCOMPARE(joinProgress("fields", "B:2 A:1", "C:3 A:1"), "C:3 A:1 B:2");
        QCOMPARE(joinProgress("latest", "one", "other"), "other");
    }
};

SOBREMESA_SUITE(SquadProgressTest)

} // namespace sobremesa::test

#include "progress_test.moc"
