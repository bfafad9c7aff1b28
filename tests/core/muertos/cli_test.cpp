#include "tests/support/cli.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace sobremesa::test {

class MuertosCliTest : public QObject
{
    Q_OBJECT

private slots:
    void itScores()
    {
        QCOMPARE(runCli({"muertos", "score", "5286", "6285", "--json"}).json(),
                 (QJsonObject{{"muertos", 2}, {"heridos", 2}, {"repeated", false}}));
        QCOMPARE(runCli({"--json", "muertos", "score", "5286", "3378"}).json(),
                 (QJsonObject{
                     {"muertos", QJsonValue()}, {"heridos", QJsonValue()}, {"repeated", true}}));
        QCOMPARE(runCli({"muertos", "score", "5286", "3 7 6 9"}).out.trimmed(),
                 "Dead: 0. Wounded: 1.");
        QCOMPARE(runCli({"muertos", "score", "5286", "3769", "--lang", "es"}).out.trimmed(),
                 "Muertos: 0. Heridos: 1.");
    }

    void itSolvesOneSecret()
    {
        const QJsonArray guesses =
            runCli({"muertos", "solve", "0987", "--json"}).json()["guesses"].toArray();
        QVERIFY(guesses.size() > 1 && guesses.size() <= 7);
        QCOMPARE(guesses.first().toString(), "0123");
        QCOMPARE(guesses.last().toString(), "0987");
        QCOMPARE(runCli({"muertos", "solve", "0123"}).out.trimmed(), "0123  Dead: 4. Wounded: 0.");
    }

    void itSolvesThemAll()
    {
        const QJsonObject all = runCli({"muertos", "solve", "--all", "--json"}).json();
        QCOMPARE(all["secrets"].toInt(), 5040);
        QCOMPARE(all["total_guesses"].toInt(), 26'274);
        QCOMPARE(all["worst"].toInt(), 7);
        VERIFY_CONTAINS(runCli({"muertos", "solve", "--all"}).out,
                        "26,274. Mean: 5.213. Worst case: 7.");
    }

    void wrongCallsNameTheirCause()
    {
        QVERIFY(
            runCli({"muertos", "score", "528", "1234"}).failed(2, "secret must be four digits"));
        QVERIFY(runCli({"muertos", "score", "5286", "12a4"}).failed(2, "12a4"));
        QVERIFY(runCli({"muertos", "score", "5586", "1234"}).failed(2, "repeated digit"));
        QVERIFY(runCli({"muertos", "score", "5286"}).failed(2, "GUESS"));
        QVERIFY(runCli({"muertos", "solve"}).failed(2, "either a SECRET or --all"));
        QVERIFY(
            runCli({"muertos", "solve", "5286", "--all"}).failed(2, "either a SECRET or --all"));
        QVERIFY(runCli({"muertos", "solve", "1123"}).failed(2, "repeated digit"));
        QVERIFY(runCli({"muertos", "solve", "1234", "5678"}).failed(2, "5678"));
    }
};

SOBREMESA_SUITE(MuertosCliTest)

} // namespace sobremesa::test

#include "cli_test.moc"
