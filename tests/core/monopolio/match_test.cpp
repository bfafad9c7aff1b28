#include "core/match/record_json.h"
#include "core/monopolio/match.h"
#include "core/monopolio/wording.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace sobremesa::monopolio {
namespace {

Record freshRecord(const Settings &settings, Seed seed)
{
    return gameRules().newRecord(QList<Participant>(playerCount), toJson(settings), seed);
}

View viewAfterSaving(const Record &record)
{
    const auto resumed = Replay::whole(gameRules(), readRecord(writeRecord(record)));
    return qobject_cast<MonopolioMatch *>(resumed.get())->view();
}

} // namespace

class MatchTest : public QObject
{
    Q_OBJECT

private slots:
    void resumingAfterEachMoveEqualsPlayingOn()
    {
        const QStringList commands{"roll", "roll", "roll", "more", "inflation", "finish"};
        for (Seed seed = 0; seed < 12; ++seed) {
            Random random(seed);
            MonopolioMatch match(freshRecord({.startMoney = 400, .rounds = 3}, seed));
            while (!match.isFinished()) {
                if (match.playRecorded(random.pick(commands)))
                    QVERIFY(viewAfterSaving(match.record()) == match.view());
            }
        }
    }

    void skippingEqualsThrowing()
    {
        for (Seed seed = 0; seed < 1000; ++seed) {
            const Record record = freshRecord(Settings::inflation(), seed);
            MonopolioMatch thrown(record);
            while (thrown.play(Roll{})) {
            }
            MonopolioMatch skipped(record);
            const QSignalSpy saves(&skipped, &Match::checkpoint);
            skipped.skip(7);
            QCOMPARE(skipped.moveCount(), 7);
            skipped.skip(mostCommands);
            skipped.skip(1);
            QCOMPARE(saves.size(), 2);
            QVERIFY(skipped.isFinished() && skipped.record() == thrown.record());
            QVERIFY(skipped.history().turns() == thrown.history().turns());
            QVERIFY(viewAfterSaving(thrown.record()) == thrown.view());
        }
    }

    void theLongestMatchFitsARecordAndKeepsLittle()
    {
        MonopolioMatch match(freshRecord({.rounds = 1}, 1));
        do
            match.skip(mostCommands);
        while (match.play(PlayMore{}));
        QCOMPARE(match.view().round, mostRounds);
        QVERIFY(match.play(GoOnWithInflation{}));
        match.skip(mostCommands);
        QVERIFY(match.view().bankrupt);
        QVERIFY(readRecord(writeRecord(match.record())).commands == match.record().commands);

        const auto samples = match.history().samples();
        QVERIFY(samples.size() > 100 && samples.size() <= History::mostSamples + 1);
        QCOMPARE(samples[2].round, 2 * samples[1].round);
        QCOMPARE(samples.back().balances, match.view().balances);
        QCOMPARE(match.history().turns().front().round, match.view().round - 99);
    }

    void theResultHasModeWinnerAndBalances()
    {
        QCOMPARE(MonopolioMatch(freshRecord({}, 1)).mode(), "original");
        QCOMPARE(MonopolioMatch(freshRecord({.salary = 0}, 1)).mode(), "custom");
        const Record record = simulatedRecord(Settings::inflation(), false, 1, 0);
        const View view = viewAfterSaving(record);
        QCOMPARE(record.result->mode, "inflation");
        for (int seat = 0; seat < playerCount; ++seat) {
            const SeatResult &result = record.result->seats[seat];
            QCOMPARE(result.figures,
                     (Figures{{"balance", view.balances[seat]}, {"rounds", view.round}}));
            QCOMPARE(result.outcome == Outcome::Won,
                     view.balances[seat] == std::ranges::max(view.balances));
        }
    }

    void aBadSetupIsRefusedByName()
    {
        for (const char *key : {"salary", "rounds", "index"}) {
            Record record = freshRecord({}, 1);
            record.setup[key] = -1;
            VERIFY_CONTAINS(test::errorOf([&] { gameRules().start(record); }), key);
        }
        QVERIFY(!MonopolioMatch(freshRecord({}, 1)).playRecorded("roll 6"));
    }

    void moneyIsGroupedAsTheLanguageDoes()
    {
        test::language().setCode("es");
        QCOMPARE(Wording::money(10'500), "$10.500");
        QCOMPARE(Wording::money(1'000'000), "$1.000.000");
        test::language().setCode("en");
        QCOMPARE(Wording::money(1'000'000'000), "$1,000,000,000");
    }

    void everyPaymentIsWorded()
    {
        const Turn turn{.player = {1},
                        .die1 = 3,
                        .die2 = 4,
                        .to = {5},
                        .salary = 200,
                        .rentDie = 6,
                        .payee = Seat{2},
                        .due = 3840,
                        .paid = 1200};
        QCOMPARE(
            Wording::turn(turn, Wording::player).join(u' '),
            "Player 2 throws 3 and 4, and lands on square 5, Orchard. Salary: $200. The rent die "
            "shows 6: $3,840 to Player 3. Only $1,200 is left to pay with.");
    }
};

SOBREMESA_SUITE(MatchTest)

} // namespace sobremesa::monopolio

#include "match_test.moc"
