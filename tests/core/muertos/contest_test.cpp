#include "core/match/record_json.h"
#include "core/muertos/contest_match.h"
#include "core/muertos/match.h"
#include "tests/support/suite.h"

namespace sobremesa::muertos::contest {
namespace {

struct OpenContest : ContestMatch {
    OpenContest(int players, int rounds)
        : ContestMatch(gameRules().newRecord(QList<Participant>(players),
                                             Options{rounds, 0, players}.toJson(), 3))
    {}

    using ContestMatch::state;

    bool guess(int seat, const QString &code)
    {
        return playRecorded(QString("%1:%2").arg(seat + 1).arg(code));
    }
    void find(int seat, int guesses)
    {
        for (; guesses > 1; --guesses)
            QVERIFY(guess(seat, "1111"));
        QVERIFY(guess(seat, state().secrets[seat].text()));
    }
};

} // namespace

class ContestTest : public QObject
{
    Q_OBJECT

private slots:
    void roundsCostTheirGuessesOrNineAndEqualTotalsShareAPlace()
    {
        OpenContest match(3, 3);
        match.find(2, 2);
        QVERIFY(!match.guess(2, "1234") && !match.playRecorded("next"));
        match.find(0, 7);
        for (int life = 0; life < startingLives; ++life)
            QVERIFY(match.guess(1, "1111"));
        QCOMPARE(match.state().table.phase, Phase::Standings);
        QVERIFY(!match.playRecorded("end") && !match.playRecorded("join"));

        QVERIFY(match.playRecorded("next"));
        match.addSeat({});
        match.find(3, 1);
        match.find(0, 3);
        QVERIFY(match.playRecorded("end"));
        match.addSeat({});
        QVERIFY(match.playRecorded("next") && match.playRecorded("end"));

        QList<qint64> totals;
        for (const SeatResult &result : match.record().result->seats)
            totals << result.figures["total"];
        QCOMPARE(totals, (QList<qint64>{7 + 3 + 9, 9 + 9 + 9, 2 + 9 + 9, 9 + 1 + 9, 9 + 9 + 9}));
        QCOMPARE(match.places(), (QList{1, 4, 3, 1, 4}));
        QVERIFY(!match.canAddSeat());
        const Record file = readRecord(writeRecord(match.record()));
        QVERIFY(Replay::whole(gameRules(), file)->record() == match.record());
    }

    void sixtyPlayAndEachHasASecretOfTheirOwn()
    {
        OpenContest match(mostPlayers, 1);
        QVERIFY(!match.canAddSeat());
        QSet<QString> secrets;
        for (int seat = mostPlayers - 1; seat >= 0; --seat) {
            secrets << match.state().secrets[seat].text();
            match.find(seat, 1 + seat % startingLives);
        }
        QVERIFY(secrets.size() > mostPlayers - 4 && match.isFinished());
        QVERIFY(readRecord(writeRecord(match.record())) == match.record());
        VERIFY_CONTAINS(test::errorOf([] { OpenContest(mostPlayers + 1, 1); }), "61 seats");
        VERIFY_CONTAINS(test::errorOf([] { OpenContest(2, mostRounds + 1); }), "rounds");
    }
};

SOBREMESA_SUITE(ContestTest)

} // namespace sobremesa::muertos::contest

#include "contest_test.moc"
