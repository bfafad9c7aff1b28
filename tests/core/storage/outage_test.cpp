#include "app/game_rules.h"
#include "core/storage/mirror.h"
#include "core/storage/players.h"
#include "core/storage/roster.h"
#include "core/text/files.h"
#include "tests/support/samples.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace sobremesa::test {
namespace {

/// A store as a window uses it, on a folder that has Ana and an unfinished match of hers.
struct Sitting {
    Sitting()
    {
        const auto database = folder.open();
        ana = players::add(*database, "Ana").player;
        players::setValue(*database, ana.id, "minesquad/reached", "7");
        begun = soloRecord(ana.seated(), 1, false);
        won = soloRecord(ana.seated(), 1, true);
        won.id = begun.id;
        matches::store(*database, begun, "solo");
    }

    void open()
    {
        store.emplace(folder,
                      Store::Options{joinValuesOf(allGameRules()), temporary.filePath("spare")});
        roster.emplace(*store, Roster::Waiting::Never);
        store->waitUntilIdle();
    }
    void close()
    {
        roster.reset();
        store.reset();
    }
    void lock()
    {
        locker.emplace(folder.databasePath());
        locker->run("BEGIN EXCLUSIVE");
    }
    void keep(const Record &record) { Saves(*store).keep(record, "solo", nullptr); }
    void retry()
    {
        store->rewordHealth();
        store->waitUntilIdle();
    }
    [[nodiscard]] QStringList facts() const { return factsIn(*folder.open()); }
    [[nodiscard]] QString victory() const { return QString("match %1 won by Ana").arg(won.id); }

    QTemporaryDir temporary;
    DataFolder folder{temporary.filePath("data")};
    Player ana;
    Record begun;
    Record won;
    std::optional<Store> store;
    std::optional<Roster> roster;
    std::optional<Database> locker;
};

} // namespace

class OutageTest : public QObject
{
    Q_OBJECT

private slots:
    void aFolderThatGoesAwayGetsEverythingWhenItIsBack_data()
    {
        QTest::addColumn<bool>("leavesEmptyFolder");
        QTest::newRow("moved") << false;
        QTest::newRow("unmounted") << true;
    }
    void aFolderThatGoesAwayGetsEverythingWhenItIsBack()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows moves no folder with an open file, so SQLite does not look for that there.");
#endif
        QFETCH(bool, leavesEmptyFolder);
        Sitting sitting;
        sitting.open();
        QDir root(sitting.temporary.path());
        QVERIFY(root.rename("data", "away"));
        QVERIFY(!leavesEmptyFolder || root.mkdir("data"));
        sitting.keep(sitting.won);
        sitting.roster->add("Luis");
        sitting.retry();
        VERIFY_CONTAINS(sitting.store->health().notSavingBecause, "cannot be reached");
        QCOMPARE(sitting.roster->players().size(), 2);
        QCOMPARE(root.exists("data"), leavesEmptyFolder);

        QVERIFY(!leavesEmptyFolder || root.rmdir("data"));
        QVERIFY(root.rename("away", "data"));
        QTRY_VERIFY_WITH_TIMEOUT(sitting.store->health() == Store::Health{}, 60'000);
        QVERIFY(sitting.facts().contains(sitting.victory()));
        QVERIFY(sitting.facts().contains("player Luis"));
    }

    void aFolderThatGoesBeforeItCouldBeReadIsNotMadeAnew()
    {
        Sitting sitting;
        sitting.lock();
        sitting.open();
        sitting.locker.reset();
        QDir root(sitting.temporary.path());
        QVERIFY(root.rename("data", "away"));
        sitting.retry();
        QVERIFY(root.rename("away", "data"));
        sitting.retry();
        QCOMPARE(sitting.roster->players(), QList{sitting.ana});
    }

    void aWaitingResultIsNeverOverwrittenByAnOlderSave()
    {
        Sitting sitting;
        sitting.open();
        sitting.lock();
        sitting.keep(sitting.won);
        sitting.keep(sitting.begun);
        QVERIFY(Saves(*sitting.store).all().isEmpty());
        QString refusal;
        Saves(*sitting.store)
            .load(
                this, sitting.won.id, [](const Record &) { QFAIL("It reopened."); },
                [&](const Error &error) { refusal = error.message(); });
        VERIFY_CONTAINS(refusal, "ended already");
        QCOMPARE(sitting.roster->results(sitting.ana.id, "muertos", "solo").size(), 1);

        sitting.locker.reset();
        sitting.retry();
        QVERIFY(sitting.facts().contains(sitting.victory()));
        QCOMPARE(sitting.roster->results(sitting.ana.id, "muertos", "solo").size(), 1);
    }

    void aSaveIsContinuedFromMemoryWhileTheDatabaseIsLocked()
    {
        Sitting sitting;
        sitting.open();
        sitting.lock();
        std::optional<Record> loaded;
        Saves(*sitting.store)
            .load(this, sitting.begun.id, [&](const Record &record) { loaded = record; }, {});
        sitting.store->waitUntilIdle();
        QVERIFY(loaded == sitting.begun);
        VERIFY_CONTAINS(sitting.store->health().notSavingBecause, "locked");
    }

    void someoneAddedBeforeTheRosterCouldBeReadIsNotDoubled()
    {
        Sitting sitting;
        sitting.lock();
        sitting.open();
        const Player again = sitting.roster->add("Ana");
        QVERIFY(again.id != sitting.ana.id);
        sitting.roster->setValue(again.id, "minesquad/reached", "2");
        sitting.keep(soloRecord(again.seated(), 0, true));
        const QSignalSpy found(&sitting.store->mirror(), &Mirror::playerFound);

        sitting.locker.reset();
        sitting.retry();
        QCOMPARE(found.size(), 1);
        QCOMPARE(sitting.roster->players(), QList{sitting.ana});
        QCOMPARE(sitting.roster->value(again.id, "minesquad/reached"), "7");
        QCOMPARE(sitting.facts().filter("won by Ana").size(), 1);
    }

    void aDiskThatNeverAnswersIsReportedAndStopsNothing()
    {
        Sitting sitting;
        sitting.open();
        QSemaphore hung;
        const QSemaphoreReleaser letGo(hung);
        sitting.store->post("hang", [&](Database & /*database*/) {
            hung.acquire();
            hung.release();
        });
        sitting.keep(sitting.won);
        sitting.roster->update({sitting.ana.id, "Anita"});
        QCOMPARE(sitting.roster->players().first().name, "Anita");
        QTRY_VERIFY_WITH_TIMEOUT(sitting.store->health().notSavingBecause.contains("taking long"),
                                 60'000);
        QCOMPARE(sitting.store->unsaved().kinds(),
                 (QStringList{"1 result", "changes to players and their progress"}));
        hung.release();
        sitting.retry();
        QVERIFY(sitting.store->health() == Store::Health{});
    }

    void whatIsSavedElsewhereComesBackOnce()
    {
        Sitting sitting;
        sitting.open();
        const Player eva = sitting.roster->add("Eva");
        sitting.store->waitUntilIdle();
        sitting.lock();
        sitting.keep(sitting.won);
        sitting.roster->update({sitting.ana.id, "Anita", 5, 3});
        sitting.roster->removeLocked(eva.id, {});
        const QString file = sitting.temporary.filePath("stick.sobremesa-data");
        sitting.store->unsaved({{"theme", "dark"}}).saveAs(file);
        sitting.store->dropUnsaved();
        sitting.close();
        sitting.locker.reset();

        for (int time = 0; time < 2; ++time)
            QCOMPARE(sitting.folder.bringIn(file, joinValuesOf({})),
                     (QVariantMap{{"theme", "dark"}}));
        QCOMPARE(sitting.facts(),
                 (QStringList{"Anita has minesquad/reached 7",
                              QString("match %1 of Anita").arg(sitting.won.id),
                              sitting.victory().replace("Ana", "Anita"), "player Anita"}));
        QCOMPARE(players::all(*sitting.folder.open()).first().avatar, 5);
    }

    void aFileThatIsNotOursIsRefused()
    {
        const Sitting sitting;
        const QString other = sitting.temporary.filePath("other.sqlite");
        Database(other).run("CREATE TABLE players (name)");
        for (const QString &file : {other, sample("record-1.sobremesa")})
            VERIFY_CONTAINS(errorOf([&] { sitting.folder.bringIn(file, joinValuesOf({})); }),
                            "holds no data");
    }

    void whatWaitsAtTheEndIsStoredAtTheNextStart()
    {
        Sitting sitting;
        sitting.open();
        sitting.lock();
        sitting.keep(sitting.won);
        sitting.close();
        sitting.locker.reset();
        QVERIFY(!sitting.facts().contains(sitting.victory()));
        sitting.open();
        QVERIFY(sitting.facts().contains(sitting.victory()));
        QVERIFY(QDir(sitting.temporary.filePath("spare")).isEmpty());
    }

    void aLockWithNoKnownHolderCanBeTakenOver_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("computer");
        QTest::newRow("empty") << QByteArray() << "";
        QTest::newRow("another computer's")
            << QByteArray("4242\nsobremesa\naula-7\nabc\ndef\n") << "aula-7";
    }
    void aLockWithNoKnownHolderCanBeTakenOver()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, computer);
        const QTemporaryDir folder;
        writeFile(folder.filePath("lock"), contents);
        QLockFile lock(folder.filePath("lock"));
        lock.setStaleLockTime(0);
        const LockHolder holder = acquire(lock);
        QCOMPARE(holder.kind, LockHolder::Kind::Unknown);
        QCOMPARE(holder.computer, computer);
        QCOMPARE(acquire(lock, TakeOver::Yes).kind, LockHolder::Kind::Nobody);
        QVERIFY(lock.isLocked());

        QLockFile second(folder.filePath("lock"));
        QCOMPARE(acquire(second, TakeOver::Yes).kind, LockHolder::Kind::AnotherWindow);
    }
};

SOBREMESA_SUITE(OutageTest)

} // namespace sobremesa::test

#include "outage_test.moc"
