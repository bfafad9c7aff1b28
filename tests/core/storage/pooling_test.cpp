#include "core/storage/matches.h"
#include "core/storage/merging.h"
#include "core/storage/players.h"
#include "core/text/files.h"
#include "tests/support/classroom.h"
#include "tests/support/samples.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"

namespace sobremesa::test {

class PoolingTest : public QObject
{
    Q_OBJECT

    static QDateTime minute(int number)
    {
        return QDateTime::fromSecsSinceEpoch(1'790'000'000 + 60 * number);
    }

    static QStringList peopleOn(const Computer &computer)
    {
        return contentsOf(computer.database()).filter(QRegularExpression("\\]$"));
    }

    /// Ana is in both classes, and is two people. Eva is imported with her group or without it.
    static void holdAClass(const Computer &computer, Random &random)
    {
        const QList<std::pair<QString, QString>> pupils{
            {"Ana", "3A"}, {"Ana", "3B"}, {"Luis", "3A"}, {"Eva", "3B"}, {"Eva", ""}, {"Sol", ""}};
        for (int turn = random.below(12); turn > 0; --turn) {
            const auto &[name, group] = random.pick(pupils);
            const Player player = computer.add(name, group);
            computer.play(player, random.below(8), minute(random.below(30)));
            if (random.below(3) == 0)
                players::setValue(computer.database(), player.id, "minesquad/reached",
                                  QString::number(1 + random.below(9)));
            if (random.below(5) == 0)
                matches::store(computer.database(), soloRecord(player.seated(), 2, false), "solo");
        }
    }

private slots:
    void anyOrderOrTwiceGivesTheSameData()
    {
        for (Seed seed = 0; seed < 25; ++seed) {
            Random random(seed);
            const std::array<Computer, 4> room;
            QStringList paths;
            int results = 0;
            for (const Computer &computer : room) {
                holdAClass(computer, random);
                results += computer.database().value("SELECT count(*) FROM results").toInt();
                paths << computer.path();
            }
            // Some have each other's matches already.
            room[0].merge({paths[1 + random.below(3)]});

            const Computer atOnce;
            QCOMPARE(atOnce.merge(paths).resultsAdded, results);
            const QStringList expected = contentsOf(atOnce.database());
            const pooling::Report again = atOnce.merge(paths);
            QCOMPARE(again.playersAdded + again.resultsAdded + again.savesAdded + again.groupsAdded,
                     0);
            QCOMPARE(contentsOf(atOnce.database()), expected);

            const Computer inTurn;
            random.shuffle(paths);
            for (const QString &path : paths + paths)
                inTurn.merge({path});
            QCOMPARE(contentsOf(inTurn.database()), expected);
            room[3].merge(paths);
            QCOMPARE(contentsOf(room[3].database()), expected);
        }
    }

    void thePupilIsOneAndHerNamesakeAnother()
    {
        const Computer teachers;
        const Computer first;
        const Computer second;
        teachers.add("Ana", "3A");
        teachers.add("Luis", "3A");
        first.play(first.add("ANA", "3 a"), 1, minute(2));
        first.play(first.add("Luis"), 1, minute(3));
        second.play(second.add("Ana", "3B"), 1, minute(1));
        const pooling::Report report = teachers.merge({first.path(), second.path()});
        QCOMPARE(std::tuple(report.playersAdded, report.playersKnown, report.resultsAdded,
                            report.groupsAdded),
                 std::tuple(1, 2, 3, 1));
        QCOMPARE(peopleOn(teachers), (QStringList{"Ana [3A]", "Ana [3B]", "Luis [3A]"}));

        // With no group, there is no telling which of the two she is.
        const Computer third;
        third.add("Ana");
        teachers.merge({third.path()});
        QCOMPARE(peopleOn(teachers).filter("Ana").size(), 3);
    }

    void whatTheTeacherHasChangedStaysSo()
    {
        const Computer teachers;
        const Computer pupils;
        for (const char *name : {"Ana", "Anita", "asdf", "Luis"})
            pupils.play(pupils.add(name, "3A"), 1, minute(1));
        teachers.add("Ana", "3A");
        teachers.merge({pupils.path()});
        Database &database = teachers.database();
        QList<Player> all = players::all(database);
        merging::joinPlayers(database, all[1].id, all[0].id, joinValuesOf({}));
        players::remove(database, all[2].id);
        all[0].name = "Ana Ruiz";
        players::update(database, all[0]);
        all[3].groups = QStringList{"3B"};
        groups::place(database, all[3]);

        pupils.play(pupils.add("Anita", "3A"), 2, minute(5));
        players::remove(pupils.database(), pupils.add("Ana", "3A").id);
        const pooling::Report report = teachers.merge({pupils.path()});
        QCOMPARE(std::tuple(report.playersAdded, report.resultsAdded, report.playersRemovedHere),
                 std::tuple(0, 1, 1));
        QCOMPARE(peopleOn(teachers), (QStringList{"Ana Ruiz [3A]", "Luis [3B]"}));
        QCOMPARE(matches::ended(database, {.player = all[0].id}).size(), 3);
    }

    void aMatchThatEndedTwiceCountsOnceAndAsFinished()
    {
        const Computer begun;
        Record record = soloRecord(begun.add("Ana").seated(), 2, false);
        matches::store(begun.database(), record, "solo");
        const Computer other;
        QCOMPARE(other.merge({begun.path()}).savesAdded, 1);
        matches::abandon(other.database(), record.id);
        const QString id = std::exchange(record, soloRecord(record.seats[0], 2, true)).id;
        record.id = id;
        matches::store(begun.database(), record, "solo");

        const QStringList finished = contentsOf(begun.database());
        begun.merge({other.path()});
        other.merge({begun.path()});
        QCOMPARE(contentsOf(begun.database()), finished);
        QCOMPARE(contentsOf(other.database()), finished);
    }

    void aPreviewSaysTheSameAndChangesNothing()
    {
        const Computer teachers;
        const Computer pupils;
        pupils.play(pupils.add("Ana", "3A"), 1, minute(1));
        Headway unwatched;
        const Gathering gathering({pupils.path()}, unwatched);
        const QStringList lines =
            pooling::preview(teachers.database(), gathering, joinValuesOf({})).lines();
        QCOMPARE(lines, (QStringList{"1 new player", "1 new result", "1 new group"}));
        QVERIFY(contentsOf(teachers.database()).isEmpty());
        QCOMPARE(pooling::merge(teachers.database(), gathering, joinValuesOf({})).lines(), lines);
    }

    void aSourceIsNeverChangedAndABadOneIsNamed()
    {
        const QTemporaryDir stick;
        const Computer pupils;
        pupils.play(pupils.add("Ana"), 1, minute(1));
        const auto pathOf = [&](const char *name) {
            return stick.filePath(name + QString(".sobremesa-backup"));
        };
        for (const char *name : {"cut", "damaged", "good", "newer"})
            writeBackup(pupils.database(), pathOf(name));
        QFile::resize(pathOf("cut"), 20'000);
        overwrite(pathOf("damaged"), 4096, QByteArray(30'000, 'x'));
        Database(pathOf("newer")).run("PRAGMA user_version = 99");
        writeFile(pathOf("released"), readFile(sample("database-1.sqlite"), 1));
        writeFile(pathOf("text"), "Ana");
        // Copied in mid-write, as a power cut would leave it.
        const QTemporaryDir interrupted;
        pupils.database().run("PRAGMA cache_size = 1");
        errorOf([&] {
            pupils.database().transaction([&] {
                for (int number = 0; number < 500; ++number)
                    pupils.play(pupils.add("Luis"), 1, minute(number));
                copyFolder(pupils.path(), interrupted.path());
                throw Error("No more");
            });
        });
        const auto everyByte = [&] {
            QMap<QString, QByteArray> bytes;
            for (const QFileInfo &file :
                 QDir(stick.path()).entryInfoList(QDir::Files | QDir::Hidden) +
                     QDir(interrupted.path()).entryInfoList(QDir::Files))
                bytes[file.filePath()] = readFile(file.filePath(), 16);
            return bytes;
        };
        const auto before = everyByte();
        QVERIFY(before.contains(interrupted.filePath("sobremesa.sqlite-journal")));

        Headway unwatched;
        const Gathering gathering({stick.path(), interrupted.path(), stick.filePath("nothing")},
                                  unwatched);
        const QStringList causes{"damaged", "damaged",       "", "newer version",
                                 "",        "holds no data", "", "Cannot read"};
        QCOMPARE(gathering.sources.size(), causes.size());
        for (int source = 0; source < causes.size(); ++source) {
            VERIFY_CONTAINS(gathering.sources[source].whySkipped, causes[source]);
            QCOMPARE(gathering.sources[source].whySkipped.isEmpty(), causes[source].isEmpty());
        }
        const Computer teachers;
        pooling::merge(teachers.database(), gathering, joinValuesOf({}));
        QCOMPARE(peopleOn(teachers), (QStringList{"Ana []", "Íñigo Peña []"}));
        QVERIFY(everyByte() == before);
    }

    void aBackupIsNeverWrittenOverTheDatabase()
    {
        const Computer computer;
        VERIFY_CONTAINS(errorOf([&] {
                            writeBackup(computer.database(),
                                        computer.path() + "/./sobremesa.sqlite");
                        }),
                        "database itself");
    }
};

SOBREMESA_SUITE(PoolingTest)

} // namespace sobremesa::test

#include "pooling_test.moc"
