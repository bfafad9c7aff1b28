#include "core/text/files.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace sobremesa::test {
namespace {

/// A line for the shell, in which `cli` is the program, on a roster of 200.
Run runInShell(const QTemporaryDir &folder, const QString &line)
{
    QByteArray names;
    for (int pupil = 0; pupil < 200; ++pupil)
        names += "Pupil " + QByteArray::number(pupil) + '\n';
    writeFile(folder.filePath("class.csv"), names);
    QProcess shell;
    shell.setWorkingDirectory(folder.path());
    shell.start("sh", {"-c",
                       R"(cli() { "$0" --lang en --data-dir data "$@"; }
                          cli roster import class.csv >/dev/null; )" +
                           line,
                       programPath("sobremesa-cli")});
    shell.waitForFinished(-1);
    return {shell.exitCode(), shell.readAllStandardOutput(), shell.readAllStandardError()};
}

void addEveryExport()
{
    QTest::addColumn<QString>("command");
    QTest::addColumn<QString>("beginning");
    QTest::newRow("roster") << "roster export"
                            << "name,played";
    QTest::newRow("ledger") << "monopolio play --seed 1 --ledger"
                            << "round,player";
    QTest::newRow("figures") << "monopolio simulate --seed 1 --games 10 --figures"
                             << ",";
    QTest::newRow("record") << "minesquad autoplay --level 1 --seed 1 --record"
                            << "sobremesa-match";
}

} // namespace

class OutputTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
#ifndef Q_OS_LINUX
        QSKIP("It needs Linux's devices and limits.");
#endif
    }

    void aFileThatCannotBeWrittenWholeLeavesTheOldOne_data()
    {
        addEveryExport();
    }
    void aFileThatCannotBeWrittenWholeLeavesTheOldOne()
    {
        QFETCH(QString, command);
        const QTemporaryDir folder;
        writeFile(folder.filePath("old"), "what was there");
        QVERIFY(runInShell(folder, "ulimit -f 1; cli " + command + " old").failed(1, "larger"));
        QCOMPARE(readFile(folder.filePath("old"), 1), "what was there");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"class.csv", "old"}));
    }

    void aFullDeviceIsReported_data()
    {
        addEveryExport();
    }
    void aFullDeviceIsReported()
    {
        QFETCH(QString, command);
        const QTemporaryDir folder;
        QVERIFY(runInShell(folder, "cli " + command + " /dev/fd/3 3>/dev/full")
                    .failed(1, "disk is full"));
    }

    void aPipeIsWrittenIntoAndStaysAPipe_data()
    {
        addEveryExport();
    }
    void aPipeIsWrittenIntoAndStaysAPipe()
    {
        QFETCH(QString, command);
        QFETCH(QString, beginning);
        const QTemporaryDir folder;
        const Run run = runInShell(folder, "mkfifo pipe; timeout 60 cat pipe & cli " + command +
                                               " pipe >/dev/null && test -p pipe && wait");
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, beginning);
    }

    void standardOutputIsAddedToEvenWhereItIsAFile()
    {
        const QTemporaryDir folder;
        const Run run =
            runInShell(folder, "{ echo first; cli roster export /dev/stdout; } >out; cat out");
        QVERIFY(run.out.startsWith("first\n"));
        VERIFY_CONTAINS(run.out, "Pupil 199");
        VERIFY_CONTAINS(run.out.section(u'\n', -2), "was written");
    }

    void aLinkAndPermissionsAreKept()
    {
        const QTemporaryDir folder;
        const Run run = runInShell(folder, "echo old >real; chmod 640 real; ln -s real link;"
                                           "cli roster export link >/dev/null; test -L link &&"
                                           " stat -c %a real && grep -c Pupil real");
        QCOMPARE(run.out, "640\n200\n");
    }
};

SOBREMESA_SUITE(OutputTest)

} // namespace sobremesa::test

#include "output_test.moc"
