#include "tests/support/cli.h"
#include "tests/support/suite.h"

namespace sobremesa::test {

class ArgumentsTest : public QObject
{
    Q_OBJECT

private slots:
    void aWrongCallGetsOneLineAndStatusTwo_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *call, const char *cause) {
            QTest::newRow(call) << call << cause;
        };
        row("sobremesa-cli", "No command");
        row("sobremesa-cli chess", "chess");
        row("sobremesa-cli roster burn", "roster add");
        row("sobremesa-cli roster add", "NAME");
        row("sobremesa-cli roster add \u200B", "empty");
        row("sobremesa-cli roster list extra", "extra");
        row("sobremesa-cli roster list --seed 1", "--seed");
        row("sobremesa-cli roster list --colour", "--colour");
        row("sobremesa-cli roster list --lang fr", "fr");
        row("sobremesa-cli roster list --data-dir", "--data-dir");
        row("sobremesa-cli monopolio play --seed -1", "--seed");
        row("sobremesa-cli monopolio play --seed 18446744073709551616", "--seed");
        row("sobremesa --game chess", "chess");
        row("sobremesa --seed x", "--seed");
        row("sobremesa --colour", "--colour");
        row("sobremesa missing.sobremesa", "missing.sobremesa");
        row("sobremesa one two", "two");
    }
    void aWrongCallGetsOneLineAndStatusTwo()
    {
        QFETCH(QString, call);
        QFETCH(QString, cause);
        const QStringList words = call.split(u' ');
        const Run run = runProgram(words.first(), words.mid(1));
        QVERIFY(run.failed(2, cause));
        QCOMPARE(run.out, "");
    }

    void helpAndVersionNeedNoDisplay()
    {
        for (const char *program : {"sobremesa", "sobremesa-cli"}) {
            VERIFY_CONTAINS(runProgram(program, {"--help"}).out, "Usage");
            VERIFY_CONTAINS(runProgram(program, {"--help", "--lang", "es"}).out, "Opciones");
            QVERIFY(runProgram(program, {"--version"})
                        .out.contains(QRegularExpression("^\\S+ \\d+\\.\\d+\\.\\d+\n$")));
        }
    }

    void optionsMayComeFirst()
    {
        const Run before =
            runCli({"--json", "--seed", "18446744073709551615", "monopolio", "play"});
        QCOMPARE(before.json()["seed"], "18446744073709551615");
        QCOMPARE(runCli({"monopolio", "play", "--seed=18446744073709551615", "--json"}).out,
                 before.out);
    }
};

SOBREMESA_SUITE(ArgumentsTest)

} // namespace sobremesa::test

#include "arguments_test.moc"
