#include "core/storage/matches.h"
#include "core/storage/players.h"
#include "core/storage/schema.h"
#include "core/storage/standings.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace sobremesa::test {
namespace {

struct Family {
    Family()
    {
        migrate(database, currentSchema());
        ana = players::add(database, "Ana").player;
        luis = players::add(database, "Luis").player;
    }

    void store(const Record &record) { matches::store(database, record, "solo"); }
    standings::Standing standingOf(const Player &player)
    {
        return standings::ofPlayer(database, player.id).value(0);
    }

    Database database{":memory:"};
    Player ana;
    Player luis;
};

} // namespace

class ResultsTest : public QObject
{
    Q_OBJECT

private slots:
    void namesSortAsTheLanguageDoes()
    {
        language().setCode("es");
        Family family;
        for (const char *name : {"Zoe", "Ñandú", "Álvaro", "nuria", "Oscar", "Alberto"})
            players::add(family.database, name);
        QStringList names;
        for (const Player &player : players::all(family.database))
            names.append(player.name);
        language().setCode("en");
        QCOMPARE(names.join(u' '), "Alberto Álvaro Ana Luis nuria Ñandú Oscar Zoe");
    }

    void aNameIsAddedOnce()
    {
        Family family;
        QVERIFY(!players::add(family.database, " aNA ").isNew);
        QVERIFY(players::add(family.database, "Aná").isNew);
        VERIFY_CONTAINS(errorOf([&] {
                            players::update(family.database, {family.luis.id, "ANA"});
                        }),
                        "already");
    }

    void aFinishedMatchIsStoredOnceAndLosesItsSave()
    {
        Family family;
        const Record begun = soloRecord(family.ana.seated(), 2, false);
        Record won = soloRecord(family.ana.seated(), 2, true);
        won.id = begun.id;
        family.store(begun);
        QCOMPARE(matches::unfinished(family.database).value(0).moves, 2);
        for (const Record &record : {won, won, begun})
            family.store(record);
        QVERIFY(matches::unfinished(family.database).isEmpty());
        QCOMPARE(family.standingOf(family.ana).played, 1);
        QVERIFY(matches::load(family.database, won.id) == won);
    }

    void aResultThatFailsKeepsItsSave()
    {
        Family family;
        Record won = soloRecord(family.ana.seated(), 2, true);
        Record begun = won;
        begun.result.reset();
        family.store(begun);
        family.database.run("DROP TABLE standings");
        QVERIFY(!errorOf([&] { family.store(won); }).isEmpty());
        QCOMPARE(matches::unfinished(family.database).size(), 1);
        QVERIFY(matches::ended(family.database, {}).isEmpty());
    }

    void streaksAndBestsLeaveOutMarkedMatches()
    {
        Family family;
        for (const int misses : {4, 2, 5, 7, 3})
            family.store(soloRecord(family.ana.seated(), misses, misses < 7));
        for (const auto mark : {&Record::assisted, &Record::chosenSeed}) {
            for (const Player &player : {family.ana, family.luis}) {
                Record lucky = soloRecord(player.seated(), 0, true);
                lucky.*mark = true;
                family.store(lucky);
            }
        }
        family.store(soloRecord({}, 0, true));

        const auto board = standings::inMode(family.database, "muertos", "solo");
        QCOMPARE(board.size(), 1);
        QCOMPARE((QList<int>{board[0].played, board[0].won, board[0].streak, board[0].bestStreak,
                             board[0].markedWon}),
                 (QList<int>{5, 4, 1, 3, 2}));
        QCOMPARE(board[0].lowest["guesses"], 3);
        QCOMPARE(matches::ended(family.database, {}).size(), 10);
    }

    void eachSetOfPeopleHasItsOwnSave()
    {
        Family family;
        for (const Participant &person : {family.ana.seated(), family.luis.seated(), Participant{}})
            family.store(soloRecord(person, 1, false));
        QCOMPARE(matches::unfinished(family.database).size(), 3);
        QCOMPARE(
            matches::slotOf("g", {family.ana.seated(), family.luis.seated()}),
            matches::slotOf(
                "g", {family.luis.seated(), {Participant::Kind::Computer}, family.ana.seated()}));
    }

    void abandoningIsALossOnceAMoveWasMade()
    {
        Family family;
        for (const int moves : {0, 1}) {
            const Record record = soloRecord(family.ana.seated(), moves, false);
            family.store(record);
            matches::abandon(family.database, record.id);
            QVERIFY(matches::unfinished(family.database).isEmpty());
            QCOMPARE(family.standingOf(family.ana).played, moves);
            QCOMPARE(family.standingOf(family.ana).won, 0);
        }
    }

    void renamingKeepsTheHistoryAndRemovingTakesOnlyOnesOwn()
    {
        Family family;
        const Record won = soloRecord(family.ana.seated(), 1, true);
        for (const Record &record : {won, soloRecord(family.ana.seated(), 1, false),
                                     soloRecord(family.luis.seated(), 1, true)})
            family.store(record);
        players::setValue(family.database, family.ana.id, "game/level", "4");
        players::update(family.database, {family.ana.id, "Anita"});
        QCOMPARE(family.standingOf(family.ana).won, 1);
        QCOMPARE(matches::load(family.database, won.id).seats[0].name, "Anita");

        players::remove(family.database, family.ana.id);
        QCOMPARE(players::value(family.database, family.ana.id, "game/level"), "");
        QVERIFY(matches::unfinished(family.database).isEmpty());
        QCOMPARE(matches::ended(family.database, {}).size(), 1);
        QCOMPARE(standings::all(family.database).size(), 1);
    }
};

SOBREMESA_SUITE(ResultsTest)

} // namespace sobremesa::test

#include "results_test.moc"
