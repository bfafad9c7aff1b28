#include "app/game_rules.h"
#include "core/storage/match_keeper.h"
#include "core/storage/players.h"
#include "core/storage/roster.h"
#include "core/storage/standings.h"
#include "core/text/files.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace sobremesa::test {
namespace {

struct Home {
    QTemporaryDir temporary;
    DataFolder folder{temporary.filePath("año de Íñigo/datos y más")};

    /// In a run of its own, which ends with a backup.
    void add(const QString &name) const
    {
        Store store(folder);
        Roster(store).add(name);
    }
    [[nodiscard]] QByteArray bytes() const { return readFile(folder.databasePath(), 16); }
};

QStringList namesIn(Store &store)
{
    QStringList names;
    for (const Player &player : store.read(&players::all))
        names.append(player.name);
    return names;
}

void postAdding(Store &store, const QString &name)
{
    store.post(name, [name](Database &database) { players::add(database, name); });
}

} // namespace

class StoreTest : public QObject
{
    Q_OBJECT

private slots:
    void playersOutliveARestartInAFolderWithAccents()
    {
        const Home home;
        home.add("Íñigo Peña");
        Store store(home.folder);
        QCOMPARE(namesIn(store), QStringList{"Íñigo Peña"});
        QCOMPARE(
            store.call([](Database &database) { return database.value("PRAGMA foreign_keys"); }),
            1);
    }

    void everyFormatOpensWhole_data()
    {
        QTest::addColumn<QString>("file");
        for (int version = 1; version <= currentSchema().size(); ++version)
            QTest::addRow("version %d", version) << QString("database-%1.sqlite").arg(version);
    }
    void everyFormatOpensWhole()
    {
        QFETCH(QString, file);
        const Home home;
        QDir().mkpath(home.folder.path());
        writeFile(home.folder.databasePath(), readFile(sample(file), 1));
        QCOMPARE(players::all(*home.folder.openToRead()).size(), 1);
        const auto database = home.folder.open();
        const Player player = players::all(*database).value(0);
        QCOMPARE(player.name, "Íñigo Peña");
        QCOMPARE(standings::ofPlayer(*database, player.id).value(0).won, 1);
        const auto stored = matches::ended(*database, {}) + matches::unfinished(*database);
        QCOMPARE(stored.size(), 2);
        for (const matches::Summary &summary : stored) {
            const Record record = matches::load(*database, summary.id);
            QCOMPARE(Replay::whole(Replay::rulesFor(record, allGameRules()), record)->isFinished(),
                     summary.slot.isEmpty());
        }
    }

    void postingNeverWaitsForTheDisk()
    {
        const Home home;
        Store store(home.folder);
        QSemaphore slowDisk;
        store.post("slow", [&](Database & /*database*/) { slowDisk.acquire(); });
        postAdding(store, "Ana");
        slowDisk.release();
        QCOMPARE(namesIn(store), QStringList{"Ana"});
    }

    void aMigrationBacksUpFirstAndIsAllOrNothing()
    {
        const Home home;
        home.add("Ana");
        const QString step = "ALTER TABLE players ADD COLUMN age";
        const QByteArray before = home.bytes();
        QVERIFY(
            !errorOf([&] {
                 static_cast<void>(home.folder.open(currentSchema() + Schema{{step, "nonsense"}}));
             }).isEmpty());
        QCOMPARE(home.bytes(), before);

        const auto migrated = home.folder.open(currentSchema() + Schema{{step}});
        QCOMPARE(migrated->rows("SELECT name, age FROM players").size(), 1);
        const auto backups = QDir(home.folder.path() + "/backups").entryInfoList({"version-*"});
        QCOMPARE(backups.size(), 2);
        Database backup(backups.first().filePath());
        QCOMPARE(versionOf(backup, currentSchema()), currentSchema().size());
        QCOMPARE(players::all(backup).size(), 1);
    }

    void aNewerDatabaseIsLeftUntouched()
    {
        const Home home;
        home.add("Ana");
        Database(home.folder.databasePath()).run("PRAGMA user_version = 99");
        const QByteArray before = home.bytes();
        {
            Store store(home.folder);
            postAdding(store, "Luis");
            QCOMPARE(namesIn(store), QStringList{"Luis"});
            VERIFY_CONTAINS(store.health().notSavingBecause, "newer version");
        }
        QCOMPARE(home.bytes(), before);
    }

    void aDamagedDatabaseIsSetAsideAndItsBackupOffered_data()
    {
        QTest::addColumn<int>("kept");
        QTest::addColumn<int>("spoilt");
        QTest::newRow("not a database") << 0 << 5000;
        QTest::newRow("emptied") << 0 << 0;
        QTest::newRow("cut short") << 6000 << 0;
        QTest::newRow("tables overwritten") << 4096 << 80'000;
    }
    void aDamagedDatabaseIsSetAsideAndItsBackupOffered()
    {
        QFETCH(int, kept);
        QFETCH(int, spoilt);
        const Home home;
        home.add("Ana");
        const QByteArray damaged = home.bytes().left(kept) + QByteArray(spoilt, 'x');
        writeFile(home.folder.databasePath(), damaged);

        Store store(home.folder);
        QVERIFY(namesIn(store).isEmpty());
        QCOMPARE(readFile(store.health().damagedFile, 16), damaged);
        QVERIFY(store.health().offeredBackup);
        store.restoreBackup();
        QCOMPARE(namesIn(store), QStringList{"Ana"});
        QVERIFY(store.health() == Store::Health{});
    }

    void aFolderThatCannotBeWrittenStopsNoPlay()
    {
        const Home home;
        writeFile(home.temporary.filePath("file"), "in the way");
        Store store(DataFolder(home.temporary.filePath("file/data")));
        const Player player = Roster(store).add("Ana");
        const Record record = soloRecord(player.seated(), 0, false);
        const MatchKeeper keeper(store,
                                 Replay::whole(Replay::rulesFor(record, allGameRules()), record),
                                 SlotLock(store, "slot"));
        QVERIFY(keeper.match().playRecorded("1234"));
        VERIFY_CONTAINS(store.health().notSavingBecause, "cannot be written");
    }

    void aLockStopsNobodyWhoCannotSave()
    {
        const Home home;
        Store first(home.folder);
        const SlotLock held(first, "slot");
        Database(home.folder.databasePath()).run("PRAGMA user_version = 99");
        Store second(home.folder);
        QCOMPARE(errorOf([&] { const SlotLock lock(second, "slot"); }), "");
    }

    void aFullDiskIsReportedAndTheWriteIsTriedAgain()
    {
        const Home home;
        Store store(home.folder);
        // The limit lasts as long as the connection, which a retry opens anew.
        store.call([](Database &database) { database.run("PRAGMA max_page_count = 1"); });
        Roster roster(store, Roster::Waiting::Never);
        const Player player = roster.add("Ana");
        store.waitUntilIdle();
        const QString large(50'000, u'x');
        QSignalSpy written(&store, &Store::written);
        roster.setValue(player.id, "large", large);
        store.waitUntilIdle();
        const auto stored = [&] { return players::value(*home.folder.open(), player.id, "large"); };
        QCOMPARE(stored(), "");
        VERIFY_CONTAINS(store.health().notSavingBecause, "disk is full");

        // Nothing but the passing of time sets it off.
        QVERIFY(written.wait(60'000));
        QCOMPARE(stored(), large);
        store.waitUntilIdle();
        QCOMPARE(store.health().notSavingBecause, "");
    }

    void aWriteThatCanNeverWorkHoldsUpNoOther()
    {
        const Home home;
        Store store(home.folder);
        store.post("bad", [](Database &database) { database.run("nonsense"); });
        QVERIFY(namesIn(store).isEmpty());
        VERIFY_CONTAINS(store.health().notSavingBecause, "nonsense");
        postAdding(store, "Ana");
        QCOMPARE(namesIn(store), QStringList{"Ana"});
    }

    void twoProgramsKeepEachOthersWrites()
    {
        const Home home;
        Store first(home.folder);
        Store second(home.folder);
        for (int i = 0; i < 25; ++i) {
            postAdding(first, QString("a%1").arg(i));
            postAdding(second, QString("b%1").arg(i));
        }
        namesIn(second);
        QCOMPARE(namesIn(first).size(), 50);
        Roster(second).add("late");
        QSignalSpy replaced(&first, &Store::replaced);
        first.lookForOutsideChanges();
        QVERIFY(replaced.wait());
    }

    void oneMatchCannotBeOpenInBoth()
    {
        const Home home;
        Store first(home.folder);
        Store second(home.folder);
        const auto openInSecond = [&] { const SlotLock lock(second, "muertos:1"); };
        {
            const SlotLock lock(first, "muertos:1");
            VERIFY_CONTAINS(errorOf(openInSecond), "another window");
        }
        QCOMPARE(errorOf(openInSecond), "");
    }
};

SOBREMESA_SUITE(StoreTest)

} // namespace sobremesa::test

#include "store_test.moc"
