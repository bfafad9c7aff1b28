#include "core/text/files.h"
#include "core/workbook/workbook.h"
#include "tests/support/classroom.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace sobremesa::test {

class ClassCommandsTest : public QObject
{
    Q_OBJECT

    static Run runOn(const QString &folder, const QStringList &arguments)
    {
        return runCli(arguments + QStringList{"--json", "--data-dir", folder});
    }

private slots:
    void aListGoesIntoAGroupAfterADryRun()
    {
        const QTemporaryDir root;
        const QString folder = root.filePath("data");
        const QString file = root.filePath("3B.csv");
        writeFile(file, "Alumno;Nombre\nAna Ruiz;Rosa\nLuis Sol;Pedro\n");
        QVERIFY(runOn(folder, {"roster", "import", file})
                    .failed(1, "--name-columns: 1 “Alumno”, 2 “Nombre”"));
        const QStringList call{"roster", "import",         file,    "--group",
                               "3B",     "--name-columns", "alumno"};
        const QJsonObject tried = runOn(folder, call + QStringList{"--dry-run"}).json();
        QCOMPARE(tried["names"].toArray(), (QJsonArray{"Ana Ruiz", "Luis Sol"}));
        QVERIFY(tried["added"] == 2 && !QFile::exists(folder));

        runOn(folder, {"roster", "add", "Ana Ruiz", "--group", "3A"});
        QCOMPARE(runOn(folder, call).json()["added"], 2);
        QCOMPARE(runOn(folder, call).json()["existing"], 2);
        QCOMPARE(runOn(folder, {"roster", "list"}).json()["players"].toArray().size(), 3);
        QCOMPARE(runOn(folder, {"roster", "list", "--group", "3a"}).json()["players"].toArray(),
                 (QJsonArray{QJsonObject{{"name", "Ana Ruiz"}, {"groups", QJsonArray{"3A"}}}}));
        runOn(folder, {"roster", "export", file, "--group", "3A"});
        QCOMPARE(readFile(file, 1).count('\n'), 2);
        QVERIFY(
            runOn(folder, {"roster", "list", "--group", "4C"}).failed(1, "no group called “4C”"));
    }

    void theRoomsResultsAreBackedUpMergedAndExported()
    {
        const QTemporaryDir root;
        const QString folder = root.filePath("data");
        const Computer first;
        const Computer second;
        first.play(first.add("Ana", "3A"), 1, QDateTime(QDate(2026, 3, 1), QTime(9, 0)));
        second.play(second.add("Ana", "3A"), 2, QDateTime(QDate(2026, 3, 9), QTime(9, 0)));
        const QString backup = root.filePath("uno.sobremesa-backup");
        QCOMPARE(runOn(first.path(), {"data", "backup", backup}).status, 0);
        QVERIFY(runOn(first.path(), {"data", "backup", root.filePath("no/such")})
                    .failed(1, QDir::toNativeSeparators("no/such")));

        const Run merged =
            runOn(folder, {"data", "merge", backup, root.filePath("lost"), second.path()});
        QVERIFY(merged.json()["players_added"] == 1 && merged.json()["results_added"] == 2);
        VERIFY_CONTAINS(merged.err, "lost” is skipped");
        QCOMPARE(runOn(folder, {"data", "merge", first.path(), folder}).json()["results_added"], 0);
        QCOMPARE(runOn(folder, {"data", "merge", root.filePath("lost")}).status, 1);

        const QString marks = root.filePath("notas.XLSX");
        QCOMPARE(runOn(folder, {"results", "export", marks, "--group", "3A", "--game", "muertos",
                                "--from", "2026-03-09"})
                     .json()["rows"],
                 1);
        QVERIFY(isWorkbook(readFile(marks, 1)));
        QVERIFY(runOn(folder, {"results", "export", marks, "--to", "9/3/2026"}).failed(2, "--to"));
        QVERIFY(runOn(folder, {"results", "export", marks, "--game", "chess"}).failed(2, "--game"));
    }
};

SOBREMESA_SUITE(ClassCommandsTest)

} // namespace sobremesa::test

#include "classes_test.moc"
