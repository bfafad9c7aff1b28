#include "core/storage/match_keeper.h"
#include "core/storage/players.h"
#include "core/storage/standings.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <iostream>

namespace sobremesa::test {
namespace {

constexpr auto folderVariable = "SOBREMESA_CRASH_FOLDER";
constexpr int movesPerMatch = 3;

/// Saves match after match, move by move, and prints each write once the store has confirmed it.
[[noreturn]] void writeUntilKilled(const QString &folder)
{
    Store store{DataFolder(folder)};
    const Participant person =
        store.call([](Database &database) { return players::add(database, "Ana"); })
            .player.seated();
    const SlotLock lock(store, "slot");
    QEventLoop confirmed;
    QObject::connect(&store, &Store::written, &confirmed, &QEventLoop::quit);
    while (true) {
        const QString id = soloRecord(person, 0, false).id;
        for (int moves = 1; moves <= movesPerMatch; ++moves) {
            Record record =
                soloRecord(person, std::min(moves, movesPerMatch - 1), moves == movesPerMatch);
            record.id = id;
            store.post(id,
                       [record](Database &database) { matches::store(database, record, "solo"); });
            confirmed.exec();
            std::cout << "confirmed " << id.toStdString() << ' ' << moves << std::endl;
        }
    }
}

/// What a writer printed before it was killed, some way into its work.
QString outputOfKilledWriter(const QString &folder, Random &random)
{
    QProcess writer;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(folderVariable, folder);
    writer.setProcessEnvironment(environment);
    writer.start(QCoreApplication::applicationFilePath(), {"crash"});
    QByteArray output;
    const int lines = 1 + random.below(4);
    while (output.count("confirmed") < lines && writer.waitForReadyRead(-1))
        output += writer.readAll();
    // Not a wait for anything: it spreads the kills over the steps of the next transaction.
    const std::chrono::microseconds moment(random.below(6000));
    for (const QDeadlineTimer until(moment, Qt::PreciseTimer); !until.hasExpired();)
        QThread::yieldCurrentThread();
    writer.kill();
    writer.waitForFinished(-1);
    return output + writer.readAll();
}

} // namespace

class CrashTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(folderVariable))
            writeUntilKilled(qEnvironmentVariable(folderVariable));
    }

    void everyConfirmedWriteSurvivesTwoHundredKills()
    {
        const QTemporaryDir temporary;
        const DataFolder folder(temporary.path());
        const QRegularExpression confirmation("confirmed (\\S+) (\\d)\\r?\\n");
        Random random(200);
        int insideTransaction = 0;
        for (int kill = 0; kill < 200; ++kill) {
            const QString output = outputOfKilledWriter(folder.path(), random);
            VERIFY_CONTAINS(output, "confirmed");
            insideTransaction += QFile::exists(folder.databasePath() + "-journal") ? 1 : 0;

            const auto database = folder.open();
            QCOMPARE(database->value("PRAGMA integrity_check"), "ok");
            for (const auto &write : confirmation.globalMatch(output))
                QVERIFY(matches::load(*database, write.captured(1)).commands.size() >=
                        write.captured(2).toInt());
            QCOMPARE(database->value("SELECT count(*) FROM saves JOIN matches USING (id)"), 0);
            QCOMPARE(standings::all(*database).value(0).played,
                     database->value("SELECT count(*) FROM matches").toInt());
        }
        qInfo() << insideTransaction << "kills fell inside a transaction";
        QVERIFY(insideTransaction > 0);
    }
};

SOBREMESA_SUITE(CrashTest)

} // namespace sobremesa::test

#include "crash_test.moc"
