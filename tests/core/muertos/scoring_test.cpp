#include "core/muertos/sieve.h"
#include "tests/core/muertos/codes.h"
#include "tests/support/suite.h"

namespace sobremesa::muertos {

class MuertosScoringTest : public QObject
{
    Q_OBJECT

    static Counts naiveScore(const std::uint8_t *secret, const std::uint8_t *guess)
    {
        Counts counts;
        for (int inGuess = 0; inGuess < 4; ++inGuess) {
            for (int inSecret = 0; inSecret < 4; ++inSecret) {
                if (guess[inGuess] == secret[inSecret])
                    ++(inGuess == inSecret ? counts.muertos : counts.heridos);
            }
        }
        return counts;
    }

private slots:
    void theSieveAgreesWithTheListOfSecrets()
    {
        Random random(5);
        int fitting = 0;
        for (int round = 0; round < 5000; ++round) {
            const Code secret = random.pick(allSecrets());
            Attempts attempts(random.below(8));
            for (Attempt &attempt : attempts) {
                attempt.guess = random.pick(allSecrets());
                if (random.below(20) == 0)
                    attempt.guess.digits[0] = attempt.guess.digits[1];
                attempt.counts = random.below(6) > 0 ? score(secret, attempt.guess)
                                                     : Counts{random.below(5), random.below(3)};
            }
            QCOMPARE(someSecretFits(attempts), !possibleSecrets(attempts).empty());
            fitting += someSecretFits(attempts) ? 1 : 0;
        }
        QVERIFY(fitting > 1000 && fitting < 4000);
    }

    void theExamplesOfTheRules()
    {
        const auto scored = [](const char *secret, const char *guess) {
            const auto counts = score(test::codeOf(secret), test::codeOf(guess));
            return counts ? counts->text() : "none";
        };
        QCOMPARE(scored("5286", "3769"), "01");
        QCOMPARE(scored("5286", "1234"), "10");
        QCOMPARE(scored("5286", "6285"), "22");
        QCOMPARE(scored("0123", "3012"), "04");
        QCOMPARE(scored("0123", "0123"), "40");
        QCOMPARE(scored("5286", "3378"), "none");
        QCOMPARE(scored("5286", "4894"), "none");
    }

    void everyPairScoresAsTheNaiveWay()
    {
        qint64 agreed = 0;
        for (const Code secret : allSecrets()) {
            for (const Code guess : allSecrets())
                agreed +=
                    score(secret, guess) == naiveScore(secret.digits.data(), guess.digits.data())
                        ? 1
                        : 0;
        }
        QCOMPARE(agreed, 5040 * 5040);
    }

    void thePossibleCountsAreThoseThatOccur()
    {
        QMap<int, QString> byIndex;
        for (const Code secret : allSecrets()) {
            const Counts counts = score(secret, allSecrets().front()).value_or(Counts{});
            byIndex[counts.index()] = counts.text();
        }
        QCOMPARE(byIndex.size(), Counts::indexCount);
        QCOMPARE(byIndex.lastKey(), Counts::indexCount - 1);
        for (int both = 0; both < 100; ++both) {
            const Counts counts{both / 10, both % 10};
            QCOMPARE(counts.arePossible(), byIndex.key(counts.text(), -1) >= 0);
        }
    }

    void inputThatIsNoGuess()
    {
        using Parsed = std::variant<Code, Typo>;
        QVERIFY(parseCode(u" 0 1\t2 3 ") == Parsed(Code{{0, 1, 2, 3}}));
        QVERIFY(parseCode(u"") == Parsed(Typo::TooShort));
        QVERIFY(parseCode(u"123") == Parsed(Typo::TooShort));
        QVERIFY(parseCode(u"12345") == Parsed(Typo::TooLong));
        for (const char16_t *text : {u"12a4", u"-123", u"1.234", u"123²"})
            QVERIFY(parseCode(text) == Parsed(Typo::NotDigits));
    }

    void secretsAreDrawnEvenly()
    {
        constexpr int each = 40;
        QHash<QString, int> drawn;
        for (Seed seed = 0; seed < Seed{each} * secretCount; ++seed) {
            Random random(seed);
            ++drawn[drawSecret(random).text()];
        }
        QCOMPARE(drawn.size(), secretCount);
        double chiSquared = 0;
        for (const int count : drawn)
            chiSquared += (count - each) * (count - each) / double{each};
        // Its mean is 5,039, and its standard deviation 100.
        QVERIFY2(std::abs(chiSquared - 5039) < 400, qPrintable(QString::number(chiSquared)));
    }
};

SOBREMESA_SUITE(MuertosScoringTest)

} // namespace sobremesa::muertos

#include "scoring_test.moc"
