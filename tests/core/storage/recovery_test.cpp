#include "app/game_rules.h"
#include "core/storage/mirror.h"
#include "core/storage/players.h"
#include "core/storage/roster.h"
#include "core/storage/standings.h"
#include "core/text/files.h"
#include "tests/support/samples.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace sobremesa::test {
namespace {

constexpr qint64 pageBytes = 4096;

/// A folder whose backup has Ana's first matches, and whose database has more.
struct Household {
    explicit Household(int matchesEach = 2)
    {
        const auto database = folder.open();
        ana = players::add(*database, "Ana").player;
        players::setValue(*database, ana.id, "minesquad/reached", "7");
        play(*database, ana, matchesEach);
        folder.backUp(*database);
        inBackup = factsIn(*database);
        luis = players::add(*database, "Luis").player;
        players::setValue(*database, luis.id, "minesquad/medals", "13");
        play(*database, luis, matchesEach);
        // Long enough to run over several pages.
        Record left = soloRecord(luis.seated(), 2, false);
        left.notes = {{"pad", QString(10'000, u'n')}};
        matches::store(*database, left, "solo");
        all = factsIn(*database);
    }

    static void play(Database &database, const Player &player, int count)
    {
        database.transaction([&] {
            for (int match = 0; match < count; ++match)
                matches::store(database, soloRecord(player.seated(), match % 6, true), "solo");
        });
    }

    [[nodiscard]] QByteArray bytes() const { return readFile(folder.databasePath(), 16); }
    [[nodiscard]] QString backup(const QString &name) const
    {
        return folder.path() + "/backups/" + name;
    }
    [[nodiscard]] QStringList backups(const QString &pattern) const
    {
        return QDir(backup("")).entryList({pattern});
    }
    /// Gives today's backup another day's name.
    void dateBackup(const QString &day) const
    {
        QFile::rename(backup("daily-" + QDate::currentDate().toString(Qt::ISODate) + ".sqlite"),
                      backup("daily-" + day + ".sqlite"));
    }
    [[nodiscard]] qint64 firstPageOf(const QString &table) const
    {
        return (folder.open()
                    ->value("SELECT rootpage FROM sqlite_master WHERE name = ?", {table})
                    .toInt() -
                1) *
               pageBytes;
    }

    QTemporaryDir temporary;
    DataFolder folder{temporary.filePath("año")};
    Player ana;
    Player luis;
    QStringList inBackup;
    QStringList all;
};

Store::Options withGames()
{
    return {.join = joinValuesOf(allGameRules())};
}

QStringList sortedFacts(QStringList facts)
{
    facts.sort();
    return facts;
}

void setFileTime(const QString &path, const QDateTime &time)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite));
    QVERIFY(file.setFileTime(time, QFile::FileModificationTime));
}

} // namespace

class RecoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void damageThatSparesTheRowsLosesNothing_data()
    {
        QTest::addColumn<QByteArray>("near");
        QTest::addColumn<int>("at");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("byte 18") << QByteArray() << 18 << QByteArray("\x09");
        QTest::newRow("byte 19") << QByteArray() << 19 << QByteArray("\x09");
        QTest::newRow("byte 47") << QByteArray() << 47 << QByteArray("\x09");
        QTest::newRow("page size") << QByteArray() << 16 << QByteArray("\x02");
        QTest::newRow("version") << QByteArray() << 63 << QByteArray(1, '\0');
        QTest::newRow("first page") << QByteArray() << 0 << QByteArray(pageBytes, '\0');
        QTest::newRow("a column's name") << QByteArray("name_key TEXT") << 0 << QByteArray("x");
        QTest::newRow("a column's type")
            << QByteArray("outcome INTEGER") << 8 << QByteArray("TEXT   ");
        QTest::newRow("a keyword") << QByteArray("CREATE TABLE saves") << 2 << QByteArray("x");
        QTest::newRow("a reference") << QByteArray("REFERENCES saves") << 12 << QByteArray("x");
    }
    void damageThatSparesTheRowsLosesNothing()
    {
        QFETCH(QByteArray, near);
        QFETCH(int, at);
        QFETCH(QByteArray, bytes);
        const Household home(60);
        overwrite(home.folder.databasePath(), home.bytes().indexOf(near) + at, bytes);
        Store store(home.folder);
        Roster(store).add("Eva");
        QVERIFY(store.health().offeredBackup);
        VERIFY_CONTAINS(store.health().damagedFile, "sobremesa-damaged");
        store.restoreBackup();
        QCOMPARE(store.call(&factsIn), sortedFacts(home.all + QStringList{"player Eva"}));
        QVERIFY(store.health() == Store::Health{});
    }

    void aLostTableIsMadeGoodFromTheOthers_data()
    {
        QTest::addColumn<QString>("table");
        for (const char *table :
             {"players", "results", "save_seats", "standings", "results_by_player"})
            QTest::newRow(table) << table;
    }
    void aLostTableIsMadeGoodFromTheOthers()
    {
        QFETCH(QString, table);
        const Household home;
        overwrite(home.folder.databasePath(), home.firstPageOf(table), QByteArray(pageBytes, 'x'));
        QCOMPARE(factsAfterRecovery(home.folder.path()), home.all);
    }

    void anyOnePageCostsOnlyWhatWasOnIt()
    {
        const Household home(40);
        const QByteArray sound = home.bytes();
        int withoutLoss = 0;
        for (qint64 page = 0; page < sound.size(); page += pageBytes) {
            writeFile(home.folder.databasePath(),
                      QByteArray(sound).replace(page, pageBytes, QByteArray(pageBytes, '\xFF')));
            const QStringList found = factsAfterRecovery(home.folder.path());
            const QByteArray lost = sound.mid(page, pageBytes);
            for (const QString &fact : home.all) {
                const bool wasOnIt = lost.contains(fact.section(u' ', 1, 1).toUtf8()) ||
                                     lost.contains("minesquad/medals") || lost.contains("nnnn");
                QVERIFY2(found.contains(fact) || (wasOnIt && !home.inBackup.contains(fact)),
                         qPrintable(fact));
            }
            for (const QString &fact : found)
                QVERIFY2(home.all.contains(fact), qPrintable(fact));
            withoutLoss += found == home.all ? 1 : 0;
        }
        QVERIFY(withoutLoss > sound.size() / pageBytes / 2);
    }

    void randomDamageNeverCostsWhatTheBackupHas()
    {
        const Household home(10);
        const QByteArray sound = home.bytes();
        Random random(12);
        for (int run = 0; run < 60; ++run) {
            QByteArray bytes = sound;
            bytes[0] = 'x';
            for (int spoilt = 0; spoilt < 200; ++spoilt)
                bytes[random.below(static_cast<int>(bytes.size()))] =
                    static_cast<char>(random.next());
            writeFile(home.folder.databasePath(), bytes);
            const QStringList found = factsAfterRecovery(home.folder.path());
            for (const QString &fact : home.inBackup.filter(QRegularExpression("won by|^player")))
                QVERIFY2(found.contains(fact), qPrintable(QString("%1: %2").arg(run).arg(fact)));
        }
    }

    void withNoBackupTheRowsAreStillOffered()
    {
        const Household home;
        QDir(home.backup("")).removeRecursively();
        overwrite(home.folder.databasePath(), 0, "damage");
        Store store(home.folder);
        store.waitUntilIdle();
        QVERIFY(store.health().canRestore && !store.health().offeredBackup);
        store.restoreBackup();
        QCOMPARE(store.call(&factsIn), home.all);
    }

    void playSinceTheDamageJoinsThatFromBefore()
    {
        const Household home;
        overwrite(home.folder.databasePath(), 0, "damage");
        Store store(home.folder, withGames());
        Roster roster(store);
        const Player again = roster.add("LUIS");
        roster.setValue(again.id, "minesquad/medals", "21");
        roster.setValue(roster.add("Ana").id, "minesquad/reached", "2");
        const Record lost = soloRecord(again.seated(), 7, false);
        Saves(store).keep(lost, "solo", nullptr);
        Saves(store).keep(soloRecord(again.seated(), 1, false), "solo", nullptr);
        store.restoreBackup();

        QCOMPARE(roster.players().size(), 2);
        QCOMPARE(roster.value(again.id, "minesquad/medals"), "132");
        QCOMPARE(roster.value(roster.add("Ana").id, "minesquad/reached"), "7");
        QCOMPARE(Saves(store).ofPlayer(again.id).size(), 2);
        store.call([&](Database &database) {
            const auto standing = standings::ofPlayer(database, again.id).value(0);
            QCOMPARE((QList{standing.played, standing.won, standing.streak, standing.bestStreak}),
                     (QList{3, 2, 0, 2}));
            QCOMPARE(matches::ended(database, {}).first().id, lost.id);
        });
    }

    void aRestoreUndoesNoRemovalRenamingOrEnding()
    {
        const Household home;
        QStringList wanted;
        {
            const auto database = home.folder.open();
            home.folder.backUp(*database);
            players::remove(*database, home.ana.id);
            players::update(*database, {home.luis.id, "Lucho"});
            matches::abandon(*database, matches::unfinished(*database).first().id);
            wanted = factsIn(*database);
        }
        overwrite(home.folder.databasePath(), 0, "damage");
        QCOMPARE(factsAfterRecovery(home.folder.path()), wanted);
    }

    void aSecondDamageBeforeTheAnswerLosesNeither()
    {
        const Household home;
        overwrite(home.folder.databasePath(), 0, "damage");
        {
            Store store(home.folder);
            Roster(store).add("Eva");
        }
        QVERIFY(QFile::remove(home.folder.databasePath()));
        QCOMPARE(factsAfterRecovery(home.folder.path()),
                 sortedFacts(home.all + QStringList{"player Eva"}));
    }

    void aDeletedDatabaseIsNoticedAndItsBackupSurvivesTheNewOne()
    {
        const Household home;
        QVERIFY(QFile::remove(home.folder.databasePath()));
        {
            Store store(home.folder);
            Roster(store).add("Eva");
            QVERIFY(store.health().wasMissing && store.health().offeredBackup);
        }
        Store store(home.folder);
        store.restoreBackup();
        QCOMPARE(store.call(&factsIn), sortedFacts(home.inBackup + QStringList{"player Eva"}));
    }

    void oneDeletedWhileItIsOpenLosesNothing()
    {
        const Household home;
        Store store(home.folder);
        store.waitUntilIdle();
        if (!QFile::remove(home.folder.databasePath()))
            QSKIP("This system deletes no open file.");
        Roster(store).add("Eva");
        QVERIFY(store.health().wasMissing);
        store.restoreBackup();
        QCOMPARE(store.call(&factsIn), sortedFacts(home.all + QStringList{"player Eva"}));
    }

    void aDatabaseThatHasLostDataReplacesNoBackup_data()
    {
        QTest::addColumn<QString>("loss");
        QTest::newRow("a player") << "DELETE FROM players WHERE name = 'Ana'";
        QTest::newRow("a result") << "DELETE FROM matches WHERE number = 1";
        QTest::newRow("a value") << "DELETE FROM player_values";
        QTest::newRow("a move") << "UPDATE saves SET moves = 1";
    }
    void aDatabaseThatHasLostDataReplacesNoBackup()
    {
        QFETCH(QString, loss);
        const Household home;
        {
            const auto database = home.folder.open();
            home.folder.backUp(*database);
            QVERIFY(!home.folder.hasOffer());
            database->run(loss);
            home.folder.backUp(*database);
        }
        QVERIFY(home.folder.offeredBackup());
        QCOMPARE(factsAfterRecovery(home.folder.path()), home.all);
    }

    void aRemovedPlayerIsNoLoss()
    {
        const Household home;
        const auto database = home.folder.open();
        home.folder.backUp(*database);
        players::remove(*database, home.luis.id);
        home.folder.backUp(*database);
        QCOMPARE(home.backups("*.sqlite").size(), 1);
        QCOMPARE(factsInLatestBackup(home.folder), home.inBackup);
    }

    void aDeclinedBackupIsKeptAndNotOfferedAgain()
    {
        const Household home;
        home.dateBackup("2020-01-01");
        home.folder.backUp(*home.folder.open());
        QVERIFY(QFile::remove(home.folder.databasePath()));
        Store(home.folder).declineBackup();
        Store store(home.folder);
        Roster(store).add("Eva");
        store.putAway(QDeadlineTimer::Forever);
        QVERIFY(store.health() == Store::Health{});
        QCOMPARE(home.backups("before-damage-*").size(), 2);
    }

    void theLatestBackupWinsWhateverItsDateOrFileTime()
    {
        const Household home;
        home.dateBackup("2099-01-01");
        setFileTime(home.backup("daily-2099-01-01.sqlite"),
                    QDateTime::currentDateTime().addYears(5));
        const auto database = home.folder.open();
        for (int day = 8; day >= 1; --day) {
            players::add(*database, QString("Day %1").arg(day));
            home.folder.backUp(*database);
            home.dateBackup(QString("2020-01-0%1").arg(day));
            setFileTime(home.backup(QString("daily-2020-01-0%1.sqlite").arg(day)),
                        QDate(2020, 1, day).startOfDay());
            QCOMPARE(factsInLatestBackup(home.folder), factsIn(*database));
        }
        QCOMPARE(home.backups("*.sqlite").size(), 7);
        QCOMPARE(home.backups("*.sqlite").last(), "daily-2020-01-07.sqlite");
    }

    void ofTheFirstReleasesBackupsTheFullestWins()
    {
        const QTemporaryDir temporary;
        const DataFolder folder(temporary.path());
        QDir(temporary.path()).mkdir("backups");
        const QString fuller = temporary.filePath("backups/daily-2020-01-01.sqlite");
        for (const QString &path : {fuller, temporary.filePath("backups/daily-2099-01-01.sqlite")})
            writeFile(path, readFile(sample("database-1.sqlite"), 1));
        Database(fuller).run("INSERT INTO players VALUES (5, 'Eva', 'eva', 0, 0)");
        setFileTime(fuller, QDate(2020, 1, 1).startOfDay());
        QCOMPARE(factsInLatestBackup(folder).filter("player "),
                 (QStringList{"player Eva", "player Íñigo Peña"}));
    }

    void aDamagedBackupBringsTheOneBeforeWithIt()
    {
        const Household home;
        home.dateBackup("2020-01-01");
        home.folder.backUp(*home.folder.open());
        home.dateBackup("2020-01-02");
        overwrite(home.backup("daily-2020-01-02.sqlite"), home.firstPageOf("matches"),
                  QByteArray(6 * pageBytes, 'x'));
        const QStringList found = factsInLatestBackup(home.folder);
        for (const QString &fact : home.inBackup)
            QVERIFY2(found.contains(fact), qPrintable(fact));
    }

    void aSecondWindowLeavesAJustRestoredDatabaseAlone()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows renames no file that another window has open.");
#endif
        const Household home;
        Store first(home.folder);
        Store second(home.folder);
        second.waitUntilIdle();
        overwrite(home.folder.databasePath(), 0, QByteArray(100, 'x'));
        first.restoreBackup();
        Roster(second).add("Eva");
        QVERIFY(second.health() == Store::Health{});
        QCOMPARE(first.call(&factsIn), sortedFacts(home.all + QStringList{"player Eva"}));
        QCOMPARE(QDir(home.folder.path()).entryList({"sobremesa-damaged-*"}).size(), 1);
    }

    void anErrorThatTheFileDoesNotBearOutCondemnsNothing()
    {
        const Household home;
        Store store(home.folder);
        store.post("read", [failures = std::make_shared<int>(2)](Database & /*database*/) {
            if (--*failures >= 0)
                throw StorageError::damage();
        });
        store.waitUntilIdle();
        store.rewordHealth();
        QCOMPARE(store.call(&factsIn), home.all);
        QVERIFY(store.health() == Store::Health{});
    }
};

SOBREMESA_SUITE(RecoveryTest)

} // namespace sobremesa::test

#include "recovery_test.moc"
