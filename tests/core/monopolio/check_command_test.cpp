#include "core/text/files.h"
#include "tests/support/cli.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

namespace sobremesa::monopolio {
namespace {

QString classLedger(const QString &name)
{
    return test::sample("monopolio/ledgers/" + name);
}

test::Run runCheck(const QStringList &more)
{
    return test::runCli(QStringList{"monopolio", "check"} + more);
}

} // namespace

class CheckCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void aClassGetsALineEachAndOneBadFileStopsNoOther()
    {
        const QStringList paths{classLedger("forgets-salary.csv"), classLedger("missing.csv"),
                                classLedger("spanish-headings.csv"), classLedger("32-rounds.csv")};
        const test::Run run = runCheck(paths + QStringList{"--json"});
        QCOMPARE(run.status, 1);
        const QJsonArray files = run.json()["files"].toArray();
        QCOMPARE(files.size(), 4);
        const QJsonObject wrong = files[0].toObject();
        QCOMPARE(wrong["file"], paths[0]);
        QCOMPARE(wrong["correct"], false);
        QCOMPARE(wrong["line"], 11);
        QCOMPARE(wrong["column"], "saldo2");
        QCOMPARE(wrong["expected"], 1620);
        QCOMPARE(wrong["found"], 1420);
        QCOMPARE(wrong["mistakes"], QJsonArray{"no_salary"});
        VERIFY_CONTAINS(wrong["rule"].toString(), "The salary, $200, is paid on passing");
        QCOMPARE(files[1]["correct"], false);
        VERIFY_CONTAINS(files[1]["error"].toString(), "missing.csv");
        QCOMPARE(files[2]["correct"], true);
        QCOMPARE(files[2]["checked"].toArray().size(), 11);
        QCOMPARE(files[2]["ignored"], QJsonArray());
        QCOMPARE(files[3]["correct"], true);
        QCOMPARE(files[3]["turns"], 128);
        QCOMPARE(files[3]["dice"], "fair");

        const QStringList lines = runCheck(paths).out.trimmed().split(u'\n');
        QCOMPARE(lines.size(), 4);
        VERIFY_CONTAINS(lines[0], "wrong. Line 11, column saldo2: the ledger says 1420");
        VERIFY_CONTAINS(lines[3], "32-rounds.csv: correct.");
        QCOMPARE(runCheck(paths.mid(2)).status, 0);
        QVERIFY(runCheck({}).failed(2, "FILE"));
    }

    void playGivesTheSameVerdictsAndSaysNoSeed()
    {
        const auto play = [](const QString &name) {
            return test::runCli({"monopolio", "play", "--dice", classLedger(name)});
        };
        QVERIFY(play("forgets-salary.csv").failed(1, "Line 11, column saldo2"));
        for (const QString name : {"spanish-headings.csv", "32-rounds.csv"}) {
            const test::Run run = play(name);
            QCOMPARE(run.status, 0);
            VERIFY_CONTAINS(run.out, "Correct: every turn");
            QVERIFY(!run.out.contains("Seed"));
        }
    }

    void aFolderIsSearchedInOrderAndItsTableIsSafe()
    {
        const QTemporaryDir folder;
        const QByteArray right = readFile(classLedger("32-rounds.csv"), 1);
        QVERIFY(QDir(folder.path()).mkpath("3B/Íñigo"));
        for (const QString name :
             {"10.csv", "9.CSV", "=1+1.csv", "Íñigo/libro.txt", "~$9.xlsx", "programa.py"})
            writeFile(folder.filePath("3B/" + name), right);
        const QString table = folder.filePath("table.csv");
        const test::Run run = runCheck({folder.filePath("3B"), "--table", table});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out.count(": correct."), 4);
        QVERIFY(run.out.indexOf("9.CSV") < run.out.indexOf("10.csv"));
        VERIFY_CONTAINS(QString(readFile(table, 1)), "'=1+1.csv");

        QVERIFY(QDir(folder.path()).mkpath("empty"));
        VERIFY_CONTAINS(runCheck({folder.filePath("empty")}).out, "has no spreadsheet");
    }
};

SOBREMESA_SUITE(CheckCommandTest)

} // namespace sobremesa::monopolio

#include "check_command_test.moc"
