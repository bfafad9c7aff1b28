#include "core/match/record_json.h"
#include "core/text/files.h"
#include "tests/support/cli.h"
#include "tests/support/samples.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace sobremesa::test {
namespace {

Run runIn(const QTemporaryDir &folder, const QStringList &arguments)
{
    return runCli(arguments + QStringList{"--json", "--data-dir", folder.filePath("año")});
}

QStringList listedIn(const QTemporaryDir &folder)
{
    QStringList names;
    for (const auto &player : runIn(folder, {"roster", "list"}).json()["players"].toArray())
        names.append(player.toObject()["name"].toString());
    return names;
}

} // namespace

class RosterCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void addingTwiceSucceeds()
    {
        const QTemporaryDir folder;
        QCOMPARE(runIn(folder, {"roster", "add", "Íñigo Peña"}).json()["added"], true);
        const Run again = runIn(folder, {"roster", "add", "ÍÑIGO  PEÑA"});
        QCOMPARE(again.status, 0);
        QCOMPARE(again.json()["added"], false);
        QCOMPARE(listedIn(folder), QStringList{"Íñigo Peña"});
    }

    void aClassGoesInAndOut()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("3.º B.csv");
        writeFile(file, "nombre;apellido\nAna;Ruiz\n;Sin nombre\n");
        QVERIFY(runIn(folder, {"roster", "import", file}).failed(1, "Line 3"));
        QVERIFY(listedIn(folder).isEmpty());

        writeFile(file, "nombre;apellido\nAna;Ruiz\nAna;Peña\nana;ruiz\n");
        const QJsonObject report = runIn(folder, {"roster", "import", file}).json();
        QCOMPARE(report["added"], 2);
        QCOMPARE(report["repeated"].toArray().size(), 1);
        QCOMPARE(runIn(folder, {"roster", "export", file}).status, 0);
        QCOMPARE(runIn(folder, {"roster", "import", file}).json()["existing"], 2);
        QCOMPARE(listedIn(folder), (QStringList{"Ana Peña", "Ana Ruiz"}));
    }

    void damageIsReportedAndTheBackupRestored()
    {
        const QTemporaryDir folder;
        runIn(folder, {"roster", "add", "Ana"});
        writeFile(folder.filePath("año/sobremesa.sqlite"), QByteArray(3000, 'x'));
        QVERIFY(runIn(folder, {"roster", "list"}).failed(1, "sobremesa-damaged"));
        QCOMPARE(runIn(folder, {"roster", "restore"}).status, 0);
        QCOMPARE(listedIn(folder), QStringList{"Ana"});
    }

    void noNameIsConfirmedInADatabaseThatIsThenSetAside_data()
    {
        QTest::addColumn<int>("at");
        QTest::newRow("byte 18") << 18;
        QTest::newRow("byte 47") << 47;
        QTest::newRow("a table that adding does not touch") << 11 * 4096;
    }
    void noNameIsConfirmedInADatabaseThatIsThenSetAside()
    {
        QFETCH(int, at);
        const QTemporaryDir folder;
        runIn(folder, {"roster", "add", "Ana"});
        overwrite(folder.filePath("año/sobremesa.sqlite"), at, "\x09");
        const Run refused = runIn(folder, {"roster", "add", "Luis"});
        QVERIFY(refused.failed(1, "roster restore"));
        QCOMPARE(refused.out, "");
        QCOMPARE(runIn(folder, {"roster", "add", "Eva"}).status, 0);
        QCOMPARE(runIn(folder, {"roster", "restore"}).status, 0);
        QCOMPARE(listedIn(folder), (QStringList{"Ana", "Eva"}));
        QVERIFY(runIn(folder, {"roster", "restore"}).failed(1, "No backup"));
    }

    void aDeletedDatabaseIsReported()
    {
        const QTemporaryDir folder;
        runIn(folder, {"roster", "add", "Ana"});
        QVERIFY(QFile::remove(folder.filePath("año/sobremesa.sqlite")));
        QVERIFY(runIn(folder, {"roster", "add", "Luis"}).failed(1, "is missing"));
        QCOMPARE(runIn(folder, {"roster", "restore"}).status, 0);
        QCOMPARE(runIn(folder, {"roster", "restore", sample("database-1.sqlite")}).status, 0);
        QCOMPARE(listedIn(folder), (QStringList{"Ana", "Íñigo Peña"}));
    }

    void replayChecksARecordAndStoresNothing()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("match.sobremesa");
        const Participant ana{.kind = Participant::Kind::Person, .name = "Ana"};
        writeFile(file, writeRecord(soloRecord(ana, 2, true)));
        const QJsonObject result = runIn(folder, {"replay", file}).json();
        QCOMPARE(result["game"], "muertos");
        QCOMPARE(result["finished"], true);
        QCOMPARE(result["winners"].toArray(), QJsonArray{1});
        QVERIFY(listedIn(folder).isEmpty());

        writeFile(file, writeRecord(soloRecord(ana, 2, false)));
        QCOMPARE(runIn(folder, {"replay", file}).json()["finished"], false);
        writeFile(file, readFile(file, 1).left(100));
        QVERIFY(runIn(folder, {"replay", file}).failed(1, "cut short"));
    }
};

SOBREMESA_SUITE(RosterCommandsTest)

} // namespace sobremesa::test

#include "roster_test.moc"
