#include "core/storage/examination.h"
#include "core/storage/roster.h"
#include "core/text/settings_file.h"
#include "tests/support/samples.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QUuid>

#include <iostream>

namespace sobremesa::test {
namespace {

constexpr auto folderVariable = "SOBREMESA_CRASH_FOLDER";
constexpr int killsPerFolder = 50;

/// Adds players, plays, backs up and changes the settings, and prints each fact once it is
/// confirmed.
[[noreturn]] void writeUntilKilled(const DataFolder &folder)
{
    std::cout << "begun" << std::endl;
    Store store(folder);
    Roster roster(store, Roster::Waiting::Never);
    const auto confirm = [&](const QString &fact) {
        store.waitUntilIdle();
        std::cout << (store.unsaved().isEmpty() ? "confirmed " : "failed ") << fact.toStdString()
                  << std::endl;
    };
    while (true) {
        const Player player = roster.add(QUuid::createUuid().toString());
        confirm("player " + player.name);
        const Record won = soloRecord(player.seated(), 2, true);
        const auto lock = store.lockToTake("slot");
        Record begun = soloRecord(player.seated(), 2, false);
        begun.id = won.id;
        Saves(store).keep(begun, "solo", lock);
        confirm(QString("match %1 of %2").arg(won.id, player.name));
        Saves(store).keep(won, "solo", lock);
        confirm(QString("match %1 won by %2").arg(won.id, player.name));
        changeSettingsFile(folder.settingsPath(), {{won.id, "played"}});
        confirm("setting " + won.id);
        store.putAway(QDeadlineTimer::Forever);
        confirm("player " + player.name);
    }
}

/// What a writer printed before it was killed, at any point of its work from the start on.
QString outputOfKilledWriter(const QString &folder, Random &random)
{
    QProcess writer;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(folderVariable, folder);
    writer.setProcessEnvironment(environment);
    writer.start(QCoreApplication::applicationFilePath(), {"crash"});
    QByteArray output;
    const int lines = random.below(6);
    while (!(output.contains("begun") && output.count("confirmed") >= lines) &&
           !output.contains("failed") && writer.waitForReadyRead(-1))
        output += writer.readAll();
    // Not a wait for anything: it spreads the kills over the steps of what comes next.
    const std::chrono::microseconds moment(random.below(lines % 4 == 0 ? 25'000 : 6000));
    for (const QDeadlineTimer until(moment, Qt::PreciseTimer); !until.hasExpired();)
        QThread::yieldCurrentThread();
    const bool wasRunning = !writer.waitForFinished(0) && writer.state() == QProcess::Running;
    writer.kill();
    writer.waitForFinished(-1);
    return output + writer.readAll() + (wasRunning ? "" : "failed to go on");
}

/// From a copy, so that it is the next writer who meets what the last one left.
QStringList factsAfterKill(const DataFolder &folder)
{
    const QTemporaryDir temporary;
    const DataFolder copy(temporary.path());
    copyFolder(folder.path(), copy.path());
    QStringList facts = factsIn(*copy.open());
    for (const QFileInfo &backup : QDir(copy.path() + "/backups").entryInfoList(QDir::Files)) {
        if (!backup.fileName().startsWith("daily-") || examination::isDamaged(backup.filePath()))
            throw Error("This backup should not be so: " + backup.fileName());
    }
    for (const QString &key : readSettingsFile(copy.settingsPath()).keys())
        facts << "setting " + key;
    return facts;
}

} // namespace

class CrashTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(folderVariable))
            writeUntilKilled(DataFolder(qEnvironmentVariable(folderVariable)));
    }

    void everythingConfirmedSurvivesEveryKill()
    {
        const int kills = std::max(qEnvironmentVariableIntValue("SOBREMESA_KILLS"), 200);
        const QRegularExpression confirmation("confirmed ([^\\r\\n]+)\\r?\\n");
        Random random(kills);
        std::optional<QTemporaryDir> temporary;
        QStringList confirmed;
        int confirmations = 0;
        int insideTransaction = 0;
        int insideOtherWrite = 0;
        for (int kill = 0; kill < kills; ++kill) {
            if (kill % killsPerFolder == 0) {
                temporary.emplace();
                confirmed.clear();
            }
            const DataFolder folder(temporary->path());
            const auto drafts = [&] {
                return QDir(folder.path())
                           .entryList({"*.part"}, QDir::Files | QDir::Hidden)
                           .size() +
                       QDir(folder.path() + "/backups")
                           .entryList({"*.part"}, QDir::Files | QDir::Hidden)
                           .size();
            };
            const qsizetype draftsBefore = drafts();
            const QString output = outputOfKilledWriter(folder.path(), random);
            QVERIFY2(!output.contains("failed"), qPrintable(output));
            insideTransaction += QFile::exists(folder.databasePath() + "-journal") ? 1 : 0;
            insideOtherWrite += drafts() > draftsBefore ? 1 : 0;
            for (const auto &line : confirmation.globalMatch(output)) {
                confirmed << line.captured(1);
                ++confirmations;
            }
            const QStringList facts = factsAfterKill(folder);
            for (const QString &fact : confirmed)
                QVERIFY2(facts.contains(fact), qPrintable(fact));
        }
        qInfo() << kills << "kills after" << confirmations << "confirmations;" << insideTransaction
                << "fell inside a transaction, and" << insideOtherWrite
                << "inside a backup or the settings";
        QVERIFY(insideTransaction > 0 && insideOtherWrite > 0);
    }
};

SOBREMESA_SUITE(CrashTest)

} // namespace sobremesa::test

#include "crash_test.moc"
