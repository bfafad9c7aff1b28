#include "tests/support/cli.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace sobremesa::test {

class CommandsTest : public QObject
{
    Q_OBJECT

    static Run viuda(const QString &words, const QByteArray &input = {})
    {
        return runCli(("viuda " + words).split(u' '), input);
    }

private slots:
    void rankAnswersEachLine()
    {
        const QByteArray input = "2c 9h 9d 4s 4c\r\n\n2c Ah Kh 9h 4h";
        const QJsonArray hands = viuda("rank --wild 2 --json", input).json()["hands"].toArray();
        QCOMPARE(hands.size(), 2);
        QVERIFY(hands[0][u"strength"].toInt() > hands[1][u"strength"].toInt());
        QCOMPARE(viuda("rank --wild 2", input).out.remove(u'\r'),
                 QString("full_house %1\nflush %2\n")
                     .arg(hands[0][u"strength"].toInt())
                     .arg(hands[1][u"strength"].toInt()));
    }

    void rankReadsJokers()
    {
        VERIFY_CONTAINS(viuda("rank --wild none", "X1 9h 9d 4s 4c").out, "full_house");
        VERIFY_CONTAINS(viuda("rank --wild 2", "x1 X2 2c 2d 2h").out, "royal_flush");
        QVERIFY(viuda("rank --wild 2", "X1 X1 2c 2d 2h").failed(1, "X1 appears twice"));
        QVERIFY(viuda("rank --wild 2", "X1 X3 2c 2d 2h").failed(1, "X3"));
    }

    void theFirstReleasesSeedsGiveItsWins()
    {
        const auto wins = [](const QString &words) {
            return viuda("match --seed 5 --json --seats " + words).json()["wins"].toArray();
        };
        QCOMPARE(wins("hard,normal,easy,greedy --matches 8"), (QJsonArray{5, 3, 0, 0}));
        QCOMPARE(
            wins("hard,hard,easy,normal,greedy --matches 4 --knock-after-swap --whole-hand-swap"),
            (QJsonArray{1, 2, 0, 1, 0}));
        QCOMPARE(wins("easy,normal,greedy --matches 3000 --no-wilds"),
                 (QJsonArray{346, 1689, 965}));
    }

    void eachHouseRuleHasItsFlag()
    {
        const QString call = "match --seed 5 --matches 200 --json --seats normal" +
                             QString(",easy,greedy").repeated(4);
        const QJsonArray usual = viuda(call).json()["wins"].toArray();
        QCOMPARE(usual.size(), 9);
        for (const char *flag :
             {"jokers", "wild-by-pot", "life", "free-last-turn", "knock-face-down"}) {
            const QJsonArray wins = viuda(call + " --" + flag).json()["wins"].toArray();
            QVERIFY2(wins.size() == 9 && wins != usual, flag);
        }
    }

    void rankNamesTheLineOfABadHand()
    {
        QVERIFY(viuda("rank --wild none", "2c 3c 4c 5c 6c\n2c 2c 4c 5c 6c\n")
                    .failed(1, "Line 2: The card 2c appears twice"));
        QVERIFY(viuda("rank --wild none", "2c 3x 4c 5c 6c\n").failed(1, "3x"));
        QVERIFY(viuda("rank --wild none", "2c 3c\n").failed(1, "not 2"));
    }

    void censusCountsEveryHand()
    {
        const QJsonObject counts = viuda("census --wild K --json").json();
        QCOMPARE(counts["straight_flush"].toInt(), 2376);
        QCOMPARE(counts["distinct_strengths"].toInt(), 5324);
    }

    void aSeedGivesTheSameWinsOnAnyThreads()
    {
        const QString call =
            "match --seats hard,easy,normal,greedy,easy --matches 6 --chips 1 --knock-after-swap --whole-hand-swap --seed 9 --json --threads ";
        const QJsonObject result = viuda(call + "1").json();
        QCOMPARE(viuda(call + "3").json(), result);
        QCOMPARE(result["seed"].toString(), "9");
        const QJsonArray wins = result["wins"].toArray();
        QCOMPARE(wins.size(), 5);
        int total = 0;
        for (const auto count : wins)
            total += count.toInt();
        QCOMPARE(total, 6);
        VERIFY_CONTAINS(viuda("match --seats easy,normal --matches 20 --no-wilds").out,
                        "Seat 2 (normal) won");
    }

    void wrongArgumentsNameTheirCause()
    {
        QVERIFY(viuda("census --wild 1").failed(2, "--wild"));
        QVERIFY(viuda("rank").failed(2, "--wild"));
        QVERIFY(viuda("match --seats hard,clever --matches 1").failed(2, "clever"));
        QVERIFY(viuda("match --seats hard --matches 1").failed(2, "two to nine"));
        QVERIFY(viuda("match --seats " + QString("easy,").repeated(9) + "easy --matches 1")
                    .failed(2, "not 10"));
        QVERIFY(viuda("match --seats easy,easy --matches 1 --no-wilds --wild-by-pot")
                    .failed(2, "--wild-by-pot"));
        QVERIFY(viuda("match --seats easy,easy --matches 0").failed(2, "--matches"));
        QVERIFY(viuda("match --seats easy,easy --matches 1 --chips 11").failed(2, "--chips"));
        QVERIFY(viuda("match --seats easy,easy --matches 1 --threads 0").failed(2, "--threads"));
    }
};

SOBREMESA_SUITE(CommandsTest)

} // namespace sobremesa::test

#include "commands_test.moc"
