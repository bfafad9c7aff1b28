#include "core/storage/merging.h"

#include "core/match/record_json.h"
#include "core/storage/matches.h"
#include "core/storage/players.h"
#include "core/storage/standings.h"

namespace sobremesa::merging {
namespace {

/// The id in this database of the player in that column of the other's.
QString ourPlayer(const QString &column)
{
    return QString("coalesce((SELECT ours FROM twins WHERE theirs = %1), %1)").arg(column);
}

void addPlayers(Database &database, Source source)
{
    database.run("INSERT OR IGNORE INTO removed_players SELECT id FROM other.removed_players");
    database.run("DELETE FROM players WHERE id IN removed_players");
    database.run("INSERT OR IGNORE INTO merged_players SELECT * FROM other.merged_players"
                 " WHERE became NOT IN (SELECT id FROM merged_players)");
    if (source == Source::Later) {
        database.run("UPDATE OR IGNORE players SET (name, name_key, avatar, colour) = (SELECT name,"
                     " name_key, avatar, colour FROM other.players AS o WHERE o.id = players.id)"
                     " WHERE id IN (SELECT id FROM other.players)");
    }
    database.run("INSERT OR IGNORE INTO players"
                 " SELECT * FROM other.players WHERE id NOT IN removed_players"
                 " AND id NOT IN (SELECT id FROM merged_players)");
    database.run("CREATE TEMP TABLE twins (theirs INTEGER PRIMARY KEY, ours INTEGER)");
    database.run("INSERT INTO twins SELECT * FROM merged_players");
    database.run("INSERT OR IGNORE INTO twins SELECT o.id, p.id FROM other.players AS o"
                 " JOIN players AS p USING (name_key)"
                 " WHERE o.id NOT IN (SELECT id FROM players) AND o.id NOT IN removed_players");
}

void addGroups(Database &database, Source source)
{
    database.run(QString("INSERT OR %1 INTO player_groups SELECT * FROM other.player_groups")
                     .arg(source == Source::Later ? "REPLACE" : "IGNORE"));
    // Someone who is in groups at the later time has been moved out of any others.
    const QString members =
        "SELECT " + ourPlayer("member") + " AS member, group_key FROM other.memberships";
    if (source == Source::Later)
        database.run("DELETE FROM memberships WHERE member IN (SELECT member FROM (" + members +
                     "))");
    database.run("INSERT OR IGNORE INTO memberships SELECT * FROM (" + members +
                 ")"
                 " WHERE member NOT IN (SELECT member FROM main.memberships)");
}

void addValues(Database &database, Source source, const ValueJoin &join)
{
    const QString theirs =
        "SELECT " + ourPlayer("player") + " AS player, key, value" + " FROM other.player_values";
    for (const QVariantList &row :
         database.rows("SELECT player, key, o.value, v.value FROM (" + theirs + ") AS o" +
                       " JOIN player_values AS v USING (player, key) WHERE o.value != v.value")) {
        const int earlier = source == Source::Earlier ? 2 : 3;
        database.run(
            "UPDATE player_values SET value = coalesce(?, '') WHERE player = ? AND key = ?",
            {join(row[1].toString(), row[earlier].toString(), row[5 - earlier].toString()), row[0],
             row[1]});
    }
    database.run("INSERT OR IGNORE INTO player_values " + theirs);
}

/// Gives each match that both have the other's number, and moves the rest past all of those.
void makeWayForEarlierMatches(Database &database)
{
    database.run("DELETE FROM results WHERE match NOT IN (SELECT number FROM matches)");
    renumber(database, "SELECT m.number, coalesce(o.number, m.number +"
                       " (SELECT coalesce(max(number), 0) FROM other.matches))"
                       " FROM matches AS m LEFT JOIN other.matches AS o USING (id)");
}

void addMatches(Database &database, Source source)
{
    if (source == Source::Earlier)
        makeWayForEarlierMatches(database);
    database.run(QString("INSERT OR IGNORE INTO matches SELECT %1, id, game, mode, assisted,"
                         " chosen_seed, abandoned, ended_at, record FROM other.matches"
                         " ORDER BY number")
                     .arg(source == Source::Earlier ? "number" : "NULL"));
    database.run("UPDATE matches SET record = coalesce((SELECT record FROM other.matches AS o"
                 " WHERE o.id = matches.id), record) WHERE length(record) = 0");
    database.run("INSERT OR IGNORE INTO results SELECT m.number, seat, " + ourPlayer("player") +
                 ", outcome, figures FROM other.results JOIN other.matches AS o"
                 " ON o.number = match JOIN matches AS m USING (id)");
}

void addSaves(Database &database, Source source)
{
    database.run("DELETE FROM saves WHERE moves - ? <"
                 " (SELECT moves FROM other.saves AS o WHERE o.id = saves.id)",
                 {source == Source::Later ? 1 : 0});
    // Their slots are worked out once their people are known.
    database.run("INSERT OR IGNORE INTO saves SELECT id, '#' || id, game, mode, moves, assisted,"
                 " chosen_seed, saved_at, record FROM other.saves");
    database.run("INSERT OR IGNORE INTO save_seats SELECT save, seat, " + ourPlayer("player") +
                 " FROM other.save_seats");
    database.run("DELETE FROM saves WHERE id IN (SELECT id FROM matches)");
}

/// Ended matches or saves, with the table of the people in them.
struct Seating {
    const char *table;
    const char *key;
    const char *seats;
    const char *seatKey;

    [[nodiscard]] QString sql(const char *text) const
    {
        return QString(text)
            .replace("TABLE", table)
            .replace("KEY", key)
            .replace("SEATS", seats)
            .replace("OWNER", seatKey);
    }
};
constexpr Seating endedSeating{"matches", "number", "results", "match"};
constexpr Seating savedSeating{"saves", "id", "save_seats", "save"};

std::optional<Record> recordIn(const QVariant &bytes)
{
    try {
        return readRecord(bytes.toByteArray());
    } catch (const Error &) {
        return std::nullopt;
    }
}

/// A seat that is known only by its player's id gets them back by the name in the record.
void findLostPlayers(Database &database, const Seating &seating)
{
    for (const QVariantList &row : database.rows(seating.sql(
             "SELECT player, seat, record, max(KEY) FROM SEATS JOIN TABLE ON KEY = OWNER WHERE"
             " player NOT IN (SELECT id FROM players) AND length(record) > 0 GROUP BY player"))) {
        const auto record = recordIn(row[2]);
        Participant person = record ? record->seats.value(row[1].toInt()) : Participant();
        person.player = row[0].toLongLong();
        if (person.name.isEmpty() || person.player == noPlayer)
            continue;
        const PlayerId found = players::ensure(database, person);
        if (found == person.player || found == noPlayer)
            continue;
        for (const char *table : {"results", "save_seats", "player_values"}) {
            database.run(QString("UPDATE OR IGNORE %1 SET player = ? WHERE player = ?").arg(table),
                         {found, row[0]});
        }
    }
}

void seatLostPeople(Database &database, const Seating &seating)
{
    for (const QVariantList &row : database.rows(seating.sql(
             "SELECT KEY FROM TABLE WHERE NOT EXISTS (SELECT 1 FROM SEATS WHERE OWNER = KEY)"))) {
        const auto record =
            recordIn(database.value(seating.sql("SELECT record FROM TABLE WHERE KEY = ?"), row));
        for (int seat = 0; record && seat < record->seats.size(); ++seat) {
            Participant person = record->seats[seat];
            if (person.isComputer())
                continue;
            person.player = players::newId();
            QVariantList values{row[0], seat, QVariant()};
            if (person.kind == Participant::Kind::Person)
                values[2] = players::ensure(database, person);
            if (&seating == &savedSeating) {
                database.run("INSERT INTO save_seats VALUES (?, ?, ?)", values);
                continue;
            }
            const SeatResult result = record->result.value_or(Result()).seats.value(seat);
            database.run("INSERT INTO results VALUES (?, ?, ?, ?, ?)",
                         values << static_cast<int>(result.outcome)
                                << standings::resultText(
                                       result.figures, record->assistedSeats.contains(Seat{seat})));
        }
    }
}

} // namespace

void addRows(Database &database, Source source, const ValueJoin &join)
{
    addPlayers(database, source);
    addGroups(database, source);
    addValues(database, source, join);
    addMatches(database, source);
    addSaves(database, source);
    database.run("DROP TABLE twins");
}

void renumber(Database &database, const QString &wasAndBecomes)
{
    database.run("CREATE TEMP TABLE numbers (was INTEGER PRIMARY KEY, becomes INTEGER)");
    database.run("INSERT INTO numbers " + wasAndBecomes);
    // By way of negative numbers, so that no two rows ever have the same.
    for (const auto &[table, key] :
         {std::pair("matches", "number"), std::pair("results", "match")}) {
        database.run(QString("UPDATE main.%1 SET %2 = -(SELECT becomes FROM numbers WHERE was = %2)"
                             " WHERE %2 IN (SELECT was FROM numbers)")
                         .arg(table, key));
        database.run(QString("UPDATE main.%1 SET %2 = -%2 WHERE %2 < 0").arg(table, key));
    }
    database.run("DROP TABLE numbers");
}

void moveRows(Database &database, PlayerId from, PlayerId into, const ValueJoin &join)
{
    for (const QVariantList &row :
         database.rows("SELECT key, value FROM main.player_values WHERE player = ? AND key != ?",
                       {from, players::archivedKey})) {
        const QString key = row[0].toString();
        const QString kept = players::value(database, into, key);
        players::setValue(database, into, key,
                          kept.isEmpty() ? row[1].toString() : join(key, row[1].toString(), kept));
    }
    for (const auto &[table, column] : {std::pair("results", "player"),
                                        {"save_seats", "player"},
                                        {"memberships", "member"},
                                        {"merged_players", "became"}})
        database.run(
            QString("UPDATE OR REPLACE main.%1 SET %2 = ? WHERE %2 = ?").arg(table, column),
            {into, from});
    database.run("DELETE FROM main.player_values WHERE player = ?", {from});
    database.run("DELETE FROM main.players WHERE id = ?", {from});
    database.run("INSERT OR REPLACE INTO merged_players VALUES (?, ?)", {from, into});
}

void joinPlayers(Database &database, PlayerId from, PlayerId into, const ValueJoin &join)
{
    database.transaction([&] {
        if (from == into || !players::exists(database, into))
            return;
        moveRows(database, from, into, join);
        matches::assignSlots(database);
        standings::countAnew(database);
    });
}

void mend(Database &database)
{
    for (const QVariantList &row :
         database.rows("SELECT id, became FROM merged_players WHERE id IN (SELECT id FROM players)"
                       " AND became IN (SELECT id FROM players) AND id != became"))
        moveRows(database, row[0].toLongLong(), row[1].toLongLong(), joinValuesOf({}));
    for (const QVariantList &row : database.rows("SELECT id FROM removed_players")) {
        players::remove(database, row[0].toLongLong());
        database.run("DELETE FROM results WHERE player = ?", row);
    }
    for (const Seating *seating : {&endedSeating, &savedSeating}) {
        database.run(seating->sql("DELETE FROM SEATS WHERE OWNER NOT IN (SELECT KEY FROM TABLE)"));
        findLostPlayers(database, *seating);
        seatLostPeople(database, *seating);
    }
    for (const char *table : {"results", "save_seats", "player_values"}) {
        database.run(QString("DELETE FROM %1 WHERE player IS NOT NULL"
                             " AND player NOT IN (SELECT id FROM players)")
                         .arg(table));
    }
    database.run("DELETE FROM memberships WHERE member NOT IN (SELECT id FROM players)");
    database.run(
        "INSERT OR IGNORE INTO player_groups SELECT group_key, group_key, 0 FROM memberships");
    // Nothing is known of these but that they were played.
    database.run(
        "DELETE FROM matches WHERE length(record) = 0 AND number NOT IN (SELECT match FROM results)");
    matches::assignSlots(database);
    standings::countAnew(database);
}

} // namespace sobremesa::merging
