#include "core/muertos/computer.h"
#include "core/muertos/match.h"
#include "core/muertos/search/search.h"
#include "core/muertos/solver.h"
#include "core/muertos/strategy.h"
#include "tests/core/muertos/codes.h"
#include "tests/support/suite.h"

#include <map>
#include <set>

namespace sobremesa::muertos {

class MuertosSolverTest : public QObject
{
    Q_OBJECT

    using Known = std::map<std::vector<int>, int>;

    /// The least cost with no symmetry and no bound, over all 5,040 guesses at each step.
    static int plainCost(const std::vector<int> &secrets, Known &known)
    {
        const auto size = static_cast<int>(secrets.size());
        if (size <= 1)
            return size;
        if (const auto found = known.find(secrets); found != known.end())
            return found->second;
        std::set<std::vector<int>> splits;
        for (const Code guess : allSecrets()) {
            std::vector<int> split(size);
            std::ranges::transform(secrets, split.begin(), [&](int secret) {
                return score(allSecrets()[secret], guess).value_or(Counts{}).index();
            });
            if (std::ranges::count(split, split.front()) < size)
                splits.insert(split);
        }
        int least = INT_MAX;
        for (const auto &split : splits) {
            std::array<std::vector<int>, Counts::indexCount> parts;
            for (int index = 0; index < size; ++index)
                parts[split[index]].push_back(secrets[index]);
            int cost = size;
            for (int part = 0; part < search::hitIndex; ++part)
                cost += plainCost(parts[part], known);
            least = std::min(least, cost);
        }
        return known[secrets] = least;
    }

    static Attempts randomAttempts(Random &random, Code secret, int count)
    {
        return test::playOut(
            secret, [&](const Attempts &) { return random.pick(allSecrets()); }, count);
    }

private slots:
    void theStrategyIsOptimalUnderAnyDisguise()
    {
        Random random(7);
        for (const Relabelling &disguise : {Relabelling{}, Relabelling::drawn(random)}) {
            qsizetype total = 0;
            for (const Code secret : allSecrets()) {
                const Attempts attempts = test::playOut(secret, [&](const Attempts &known) {
                    return computerGuess(Level::Perfect, known, disguise, random);
                });
                QVERIFY(attempts.back().isHit());
                total += std::ssize(attempts);
            }
            QCOMPARE(total, 26'274);
        }
    }

    void suggestionsStayOptimalAfterAnyFirstGuess()
    {
        qsizetype total = 0;
        for (const Code secret : allSecrets()) {
            total += std::ssize(test::playOut(secret, [](const Attempts &known) {
                return known.empty() ? test::codeOf("9475") : suggestGuess(known);
            }));
        }
        QCOMPARE(total, 26'274);
    }

    void noSecretIsAlwaysTheHardest()
    {
        const Code hardest = *std::ranges::max_element(allSecrets(), {}, [](Code secret) {
            return test::playOut(secret, suggestGuess).size();
        });
        QCOMPARE(test::playOut(hardest, suggestGuess).size(), 7U);
        int sevens = 0;
        for (Seed seed = 0; seed < 200; ++seed) {
            MuertosMatch match(gameRules().newRecord({{}}, Terms{Mode::Thought}.toJson(), seed));
            while (match.isComputersTurn()) {
                const Guess guess = match.computersGuess();
                match.play(guess);
                match.play(Answer{score(hardest, guess.code).value_or(Counts{})});
            }
            QVERIFY(match.isFinished());
            sevens += match.view().attacks[0].attempts.size() == 7 ? 1 : 0;
        }
        QVERIFY2(sevens < 12, qPrintable(QString::number(sevens)));
    }

    void theLevelsPlayAsTheySay()
    {
        Random random(1);
        int forgotten = 0;
        for (int game = 0; game < 200; ++game) {
            for (const Level level : {Level::Forgetful, Level::Consistent}) {
                const Attempts attempts =
                    test::playOut(random.pick(allSecrets()), [&](const Attempts &known) {
                        return computerGuess(level, known, {}, Random(random.next()));
                    });
                for (auto next = attempts.begin(); next != attempts.end(); ++next) {
                    const auto remembered =
                        std::min<std::ptrdiff_t>(next - attempts.begin(), forgetfulMemory);
                    const bool fitsAll = !firstAgainst({attempts.begin(), next}, next->guess);
                    QVERIFY(!firstAgainst({next - remembered, next}, next->guess));
                    QVERIFY(fitsAll || level == Level::Forgetful);
                    forgotten += fitsAll ? 0 : 1;
                }
            }
        }
        QVERIFY(forgotten > 200);
    }

    void oneStepFindsTheBestSplit()
    {
        Random random(2);
        for (int position = 0; position < 24; ++position) {
            const Attempts attempts =
                randomAttempts(random, random.pick(allSecrets()), 2 + position % 3);
            const auto possible = possibleSecrets(attempts);
            const auto costAfter = [&](Code guess) {
                std::array<int, Counts::indexCount> sizes{};
                for (const Code secret : possible)
                    ++sizes[score(secret, guess).value_or(Counts{}).index()];
                int cost = 0;
                for (int part = 0; part < search::hitIndex; ++part)
                    cost += usualCost(sizes[part]);
                return cost;
            };
            QCOMPARE(costAfter(oneStepGuess(attempts)),
                     costAfter(std::ranges::min(allSecrets(), {}, costAfter)));
        }
    }

    void theLastLifeIsSpentOnAPossibleSecret()
    {
        const Code secret = test::codeOf("5286");
        Attempts attempts(5, test::attemptAt(secret, test::codeOf("1111")));
        attempts.push_back(test::attemptAt(secret, test::codeOf("0123")));
        QVERIFY(!firstAgainst(attempts, suggestGuess(attempts)));
    }

    void theReviewCountsWhatWasLeft()
    {
        const Code secret = test::codeOf("5286");
        Attempts attempts;
        for (const char *guess : {"1234", "3378", "6285", "5286"})
            attempts.push_back(test::attemptAt(secret, test::codeOf(guess)));
        QList<int> left;
        for (const ReviewStep &step : review(attempts, secret))
            left << step.before << step.after;
        QCOMPARE(left, (QList{5040, 480, 480, 480, 480, 3, 3, 1}));
    }

    void theSearchAgreesWithPlainEnumerationAndWithTheStrategy()
    {
        search::Search search(14);
        Random random(3);
        Known known;
        for (int compared = 0; compared < 30;) {
            const Attempts attempts =
                randomAttempts(random, random.pick(allSecrets()), 3 + compared % 2);
            std::vector<int> secrets;
            for (const Code secret : possibleSecrets(attempts))
                secrets.push_back(static_cast<int>(std::ranges::find(allSecrets(), secret) -
                                                   allSecrets().begin()));
            if (secrets.size() >= 4 && secrets.size() <= 10) {
                QCOMPARE(search.cost(attempts), plainCost(secrets, known));
                ++compared;
            }
        }
        for (const Counts first : {Counts{3, 0}, Counts{2, 1}}) {
            const Attempts attempts{{allSecrets().front(), first}};
            qsizetype played = 0;
            for (const Code secret : possibleSecrets(attempts))
                played += std::ssize(test::playOut(secret, suggestGuess)) - 1;
            QCOMPARE(search.cost(attempts), played);
            QVERIFY(search.bestGuess(attempts) == optimalGuess(attempts));
        }
    }
};

SOBREMESA_SUITE(MuertosSolverTest)

} // namespace sobremesa::muertos

#include "solver_test.moc"
