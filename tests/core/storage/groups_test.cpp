#include "app/game_rules.h"
#include "core/match/record_json.h"
#include "core/storage/marks.h"
#include "core/storage/players.h"
#include "core/storage/roster.h"
#include "core/text/files.h"
#include "core/text/names.h"
#include "tests/support/classroom.h"
#include "tests/support/samples.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"

namespace sobremesa::test {

class GroupsTest : public QObject
{
    Q_OBJECT

    /// Two classes with an Ana each, and a window on them.
    struct School {
        Computer computer;
        Player ana = computer.add("Ana", "3A");
        Player luis = computer.add("Luis", "3A");
        Player otherAna = computer.add("Ana", "3B");
        Store store{DataFolder(computer.path()), {joinValuesOf(allGameRules())}};
        Roster roster{store, Roster::Waiting::Never};

        School() { store.waitUntilIdle(); }

        QStringList offered()
        {
            store.waitUntilIdle();
            QStringList names;
            for (const Player &player : roster.players())
                names << player.name + u'/' + player.groups.join(u'+');
            names.sort();
            return names;
        }
    };

    static QDateTime march(int day, int hour = 12)
    {
        return {QDate(2026, 3, day), QTime(hour, 59)};
    }

private slots:
    void theCurrentGroupNarrowsAndTakesNewcomers()
    {
        School school;
        QCOMPARE(school.offered(), (QStringList{"Ana/3A", "Ana/3B", "Luis/3A"}));
        school.roster.setCurrentGroup("3b");
        QCOMPARE(school.roster.add("ana").id, school.otherAna.id);
        QVERIFY(school.roster.add("Luis").id != school.luis.id);
        QCOMPARE(school.offered(), (QStringList{"Ana/3B", "Luis/3B"}));
        QVERIFY(!school.roster.offers(school.luis.id));
        QCOMPARE(players::all(school.computer.database()).size(), 4);
    }

    void someoneInNoGroupJoinsTheOneThatListsThem()
    {
        const Computer computer;
        const Player before = computer.add("Ana");
        QCOMPARE(computer.add("Ana", "3A").id, before.id);
        const auto plan =
            Enrolment::plan(players::all(computer.database()), {"Ana"}, {"Chess", true});
        QCOMPARE(plan.first().player.groups, (QStringList{"3A", "Chess"}));
    }

    void aGroupNeverHasOneNameTwice()
    {
        School school;
        VERIFY_CONTAINS(errorOf([&] { school.roster.place({withGroup(school.otherAna, "3A")}); }),
                        "two players called Ana");
        Player renamed = school.luis;
        renamed.name = "ANA";
        VERIFY_CONTAINS(errorOf([&] { school.roster.update(renamed); }), "already a player");
        renamed = school.otherAna;
        renamed.name = "Luis";
        school.roster.update(renamed);
        QCOMPARE(school.offered(), (QStringList{"Ana/3A", "Luis/3A", "Luis/3B"}));
        QVERIFY(school.store.health() == Store::Health());
    }

    void anArchivedGroupLeavesTheListsAndKeepsItsResults()
    {
        School school;
        school.computer.play(school.ana, 1, march(1));
        school.roster.place({withGroup(school.luis, "Chess")});
        school.roster.putGroup({"3A", true});
        QCOMPARE(school.offered(), (QStringList{"Ana/3B", "Luis/3A+Chess"}));
        VERIFY_CONTAINS(errorOf([&] { school.computer.add("Eva", "3A"); }), "is archived");
        school.roster.renameGroup("3A", "3A 2026");
        school.store.waitUntilIdle();
        school.roster.putGroup({"3A 2026"});
        QCOMPARE(school.offered().first(), "Ana/3A 2026");
        QCOMPARE(matches::ended(school.computer.database(), {.scope = {.group = "3A 2026"}}).size(),
                 1);
    }

    void twoWhoAreOneKeepAllThatEitherHad()
    {
        School school;
        Database &database = school.computer.database();
        school.computer.play(school.ana, 1, march(1));
        school.computer.play(school.otherAna, 2, march(2));
        players::setValue(database, school.ana.id, "minesquad/reached", "2");
        players::setValue(database, school.otherAna.id, "minesquad/reached", "7");
        DataFolder(school.computer.path()).backUp(database);
        school.roster.join(school.otherAna.id, school.ana.id);
        QCOMPARE(school.offered(), (QStringList{"Ana/3A+3B", "Luis/3A"}));
        QCOMPARE(school.roster.value(school.ana.id, "minesquad/reached"), "7");
        // A match that was open meanwhile still has the old id.
        QCOMPARE(school.roster.player(school.otherAna.id).value().id, school.ana.id);
        school.computer.play(school.otherAna, 3, march(3));
        QCOMPARE(matches::ended(database, {.player = school.ana.id}).size(), 3);

        const QStringList joined = contentsOf(database);
        const QTemporaryDir old;
        copyFolder(school.computer.path() + "/backups", old.path());
        school.store.putAway(QDeadlineTimer::Forever);
        QVERIFY(!school.store.folder().hasOffer());
        school.store.folder().bringIn(
            QDir(old.path()).entryInfoList(QDir::Files).first().filePath(),
            school.store.valueJoin());
        QCOMPARE(contentsOf(database), joined);
    }

    void anImportIsUndoneButForThoseWhoHavePlayed()
    {
        School school;
        const auto plan =
            Enrolment::plan(school.roster.everyone(), {"Luis", "Eva", "Sol"}, {"Chess", true});
        school.roster.enrol(plan);
        school.store.waitUntilIdle();
        school.computer.play(plan[2].player, 1, march(1));
        school.roster.undo(plan, "Chess");
        QCOMPARE(school.offered(), (QStringList{"Ana/3A", "Ana/3B", "Luis/3A", "Sol/Chess"}));
    }

    void groupsAndNamesakesOutliveDamage()
    {
        const QTemporaryDir folder;
        QStringList before;
        {
            const School school;
            school.computer.play(school.otherAna, 1, march(1));
            before = contentsOf(school.computer.database());
            copyFolder(school.computer.path(), folder.path());
        }
        const DataFolder data(folder.path());
        overwrite(data.databasePath(), 0, QByteArray(200, 'x'));
        data.restoreOfferedBackup();
        QCOMPARE(contentsOf(*data.open()), before);
    }

    void theSheetCountsWholeDaysAndShowsWhoHasNotPlayed()
    {
        School school;
        Database &database = school.computer.database();
        for (const auto &[misses, when] : {std::pair(0, march(1, 23)),
                                           {1, march(2, 0)},
                                           {4, march(3, 23)},
                                           {7, march(3)},
                                           {0, march(4, 0)}})
            school.computer.play(school.ana, misses, when);
        school.computer.play(school.otherAna, 1, march(2));
        const matches::Scope scope{"3A", "muertos", {}, QDate(2026, 3, 2), QDate(2026, 3, 3)};
        const QList<marks::Pupil> pupils = marks::sheet(database, {school.ana, school.luis}, scope);
        QCOMPARE(std::tuple(pupils[0].played, pupils[0].won, pupils[1].played),
                 std::tuple(3, 2, 0));
        QCOMPARE(pupils[0].lastPlayed, march(3, 23));
        QCOMPARE(pupils[0].figures["guesses"].lowest, 2);
        QCOMPARE(matches::ended(database, {.scope = scope}).size(), 3);
        QCOMPARE(marks::everyResult(database, scope, allGameRules()).size(), 4);
        QCOMPARE(marks::everyResult(database, {.game = "viuda"}, allGameRules()).size(), 1);
    }

    void everyResultHasItsPlace()
    {
        School school;
        Record record = readRecord(readFile(sample("viuda/house.sobremesa"), 1));
        record.seats[1] = school.luis.seated();
        matches::storeAs(school.computer.database(), record,
                         matches::summaryOf(record, "house", march(5)));
        QCOMPARE(tableAsCsv(marks::everyResult(school.computer.database(), {}, allGameRules()),
                            QLocale::c())
                     .mid(3),
                 "name,group,game,mode,date,outcome,place,assisted,chosen_seed,chips,rounds\r\n"
                 "Guest,,viuda,house,2026-03-05 12:59:00,won,1,0,0,1,4\r\n"
                 "Luis,3A,viuda,house,2026-03-05 12:59:00,lost,3,0,0,0,3\r\n");
    }

    void searchFindsAnyWordsInAnyOrder()
    {
        for (const char *typed : {"pena inigo", "RUIZ, íñ", "", " go  pe "})
            QVERIFY2(Search(typed).finds("Íñigo Peña Ruiz"), typed);
        QVERIFY(!Search("pena sol").finds("Íñigo Peña Ruiz"));
    }
};

SOBREMESA_SUITE(GroupsTest)

} // namespace sobremesa::test

#include "groups_test.moc"
