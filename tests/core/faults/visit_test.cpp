#include "app/game_rules.h"
#include "core/storage/examination.h"
#include "core/storage/players.h"
#include "core/storage/roster.h"
#include "core/text/files.h"
#include "core/text/settings_file.h"
#include "tests/core/faults/failing_disk.h"
#include "tests/support/samples.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace sobremesa::test {
namespace {

void require(bool holds, const QString &otherwise)
{
    if (!holds)
        throw std::runtime_error(otherwise.toStdString());
}

void requireAll(const QStringList &wanted, const QStringList &found, const QString &when)
{
    for (const QString &fact : wanted)
        require(found.contains(fact), when + ", this is gone: " + fact + "\n" + found.join(u'\n'));
}

/// An evening in a folder of the first release: people join and play, a backup is made, the
/// database is damaged, play goes on, and all is restored. Whatever is wrong is thrown.
class Visit
{
public:
    Visit(const QString &before, FailingDisk::Fault fault)
    {
        copyFolder(before, m_folder.path());
        m_told = m_confirmed = factsAfterRecovery(before);

        const FailingDisk disk(m_root.path(), fault);
        m_store.emplace(m_folder, Store::Options{.join = joinValuesOf(allGameRules())});
        m_roster.emplace(*m_store, Roster::Waiting::Never);
        settle();
        play();
        writeOtherFiles();
        m_store->putAway(QDeadlineTimer::Forever);
        finishMatch(m_roster->add("Íñigo Peña"));
        damage();
        finishMatch(m_roster->add("Eva"));
        restore();

        FailingDisk::pause(true);
        // As if the power went now.
        requireAll(m_confirmed, factsAfterRecovery(m_folder.path()), "With the fault in place");
        checkOnceLifted();
    }

private:
    void settle()
    {
        m_store->waitUntilIdle();
        if (m_store->unsaved().isEmpty())
            m_confirmed = m_told;
        else
            require(!m_store->health().notSavingBecause.isEmpty(), "A write waits in silence.");
    }

    void tell(const QStringList &facts)
    {
        m_told += facts;
        settle();
    }

    void finishMatch(const Player &player)
    {
        tell({"player " + player.name});
        Record record = soloRecord(player.seated(), 1, false);
        const QString id = record.id;
        const auto lock = m_store->lockToTake(matches::slotOf(record.game, record.seats));
        Saves(*m_store).keep(record, "solo", lock);
        tell({QString("match %1 of %2").arg(id, player.name)});
        record = soloRecord(player.seated(), 1, true);
        record.id = id;
        Saves(*m_store).keep(record, "solo", lock);
        tell({QString("match %1 won by %2").arg(id, player.name)});
    }

    void play()
    {
        m_roster->importList({.names = {"Luis", "Marta"}});
        tell({"player Luis", "player Marta"});
        const Player luis = m_roster->add("Luis");
        m_roster->setValue(luis.id, "minesquad/reached", "4");
        tell({"Luis has minesquad/reached 4"});
        finishMatch(luis);
        const Record left = soloRecord(luis.seated(), 2, false);
        Saves(*m_store).keep(left, "solo", nullptr);
        tell({QString("match %1 at move 2").arg(left.id)});
    }

    void writeOtherFiles()
    {
        const QString exported = m_folder.path() + "/export.csv";
        const QByteArray bytes(300'000, 'n');
        const bool isExported = errorOf([&] { writeFile(exported, bytes); }).isEmpty();
        const bool isSet = errorOf([&] {
                               changeSettingsFile(m_folder.settingsPath(), {{"theme", "light"}});
                           }).isEmpty();
        FailingDisk::pause(true);
        const QByteArray found = readFile(exported, 1);
        require(found == bytes || (!isExported && found == "old"),
                "The export is not as was said.");
        const QByteArray settings = readFile(m_folder.settingsPath(), 1);
        require(settings.contains("language=es\n") &&
                    (settings.contains("theme=light\n") ||
                     (!isSet && settings.contains("theme=dark\n"))),
                "The settings are not as was said: " + settings);
        FailingDisk::pause(false);
    }

    void damage()
    {
        FailingDisk::pause(true);
        overwrite(m_folder.databasePath(), 0, QByteArray(200, 'x'));
        FailingDisk::pause(false);
    }

    void restore()
    {
        if (!errorOf([&] { m_store->restoreBackup(); }).isEmpty())
            return;
        settle();
        FailingDisk::pause(true);
        requireAll(m_confirmed, factsIn(*m_folder.open()), "Just after a restore");
        FailingDisk::pause(false);
    }

    void checkOnceLifted()
    {
        m_store->rewordHealth();
        m_store->waitUntilIdle();
        require(m_store->unsaved().isEmpty(),
                "A write still waits: " + m_store->health().notSavingBecause);
        if (m_store->health().canRestore)
            m_store->restoreBackup();
        require(m_store->health() == Store::Health(),
                "All is not well: " + m_store->health().notSavingBecause);
        const QStringList facts = m_store->call(&factsIn);
        requireAll(m_told, facts, "With the fault lifted");
        require(facts.filter("player ").size() == 4 && facts.filter(" won by ").size() == 4,
                "There is too much: " + facts.join(u'\n'));
        require(m_roster->players().size() == 4, "The window does not show every player.");
        require(QDir(m_folder.path()).entryList({"sobremesa-damaged-*.sqlite"}).size() <= 1,
                "A sound database was set aside.");
        m_roster.reset();
        m_store.reset();
        requireAll(m_told, factsInLatestBackup(m_folder), "In the backup");
    }

    QTemporaryDir m_root;
    DataFolder m_folder{m_root.filePath("data")};
    std::optional<Store> m_store;
    std::optional<Roster> m_roster;
    QStringList m_told;      ///< All that the window has shown as done.
    QStringList m_confirmed; ///< All that the store has said is on the disk.
};

} // namespace

class VisitTest : public QObject
{
    Q_OBJECT

private slots:
    void eachCallFailsInTurn_data()
    {
        using enum FailingDisk::Lasting;
        constexpr int changes = FailingDisk::Open | FailingDisk::Write | FailingDisk::Sync |
                                FailingDisk::Rename | FailingDisk::Remove;
        QTest::addColumn<int>("calls");
        QTest::addColumn<int>("lasting");
        QTest::addColumn<int>("stride");
        const bool triesAll = qEnvironmentVariableIsSet("SOBREMESA_EVERY_FAULT");
        const int many = triesAll ? 1 : 3;
        const int some = triesAll ? 1 : 11;
        QTest::newRow("once") << changes << static_cast<int>(Once) << many;
        QTest::newRow("for good") << changes << static_cast<int>(Everything) << many;
        QTest::newRow("that kind for good") << changes << static_cast<int>(ThatKind) << some;
        QTest::newRow("a read, once")
            << static_cast<int>(FailingDisk::Read) << static_cast<int>(Once) << some;
    }
    void eachCallFailsInTurn()
    {
        QFETCH(int, calls);
        QFETCH(int, lasting);
        QFETCH(int, stride);
        const QTemporaryDir before;
        QDir(before.path()).mkdir("backups");
        for (const char *name : {"sobremesa.sqlite", "backups/daily-2026-01-01.sqlite"})
            writeFile(before.filePath(name), readFile(sample("database-1.sqlite"), 1));
        writeFile(before.filePath("settings.ini"), "[General]\nlanguage=es\ntheme=dark\n");
        writeFile(before.filePath("export.csv"), "old");

        const Visit undisturbed(before.path(), {.calls = calls});
        const int points = FailingDisk::count(calls);
        QStringList kinds;
        for (const auto &[call, name] : {std::pair(FailingDisk::Open, "opens"),
                                         {FailingDisk::Write, "writes"},
                                         {FailingDisk::Sync, "syncs"},
                                         {FailingDisk::Rename, "renames"},
                                         {FailingDisk::Remove, "removals"},
                                         {FailingDisk::Read, "reads"}}) {
            QCOMPARE(FailingDisk::count(call) > 0, (calls & call) != 0);
            kinds << QString("%1 %2").arg(FailingDisk::count(call)).arg(name);
        }
        int tried = 0;
        QStringList faults;
        for (int at = 0; at < points; at += stride) {
            try {
                const Visit visit(before.path(),
                                  {calls, at, static_cast<FailingDisk::Lasting>(lasting)});
            } catch (const std::runtime_error &error) {
                faults
                    << QString("%1, %2: %3").arg(at).arg(FailingDisk::firstFailure(), error.what());
            }
            tried += FailingDisk::firstFailure().isEmpty() ? 0 : 1;
        }
        qInfo().noquote() << tried << "points tried, of" << kinds.join(", ");
        for (const QString &fault : faults.mid(0, 8))
            qInfo().noquote() << fault;
        QCOMPARE(faults.size(), 0);
        QVERIFY(tried > points / stride * 9 / 10);
    }
};

SOBREMESA_SUITE(VisitTest)

} // namespace sobremesa::test

#include "visit_test.moc"
