#include "core/storage/matches.h"

#include "core/match/record_json.h"
#include "core/storage/players.h"
#include "core/storage/standings.h"
#include "core/text/names.h"

namespace sobremesa::matches {
namespace {

QVariant orNull(PlayerId player)
{
    return player == noPlayer ? QVariant() : QVariant(player);
}

/// From rows of seat, player and name, and for an ended match, outcome and figures.
QList<Part> partsFrom(const QList<QVariantList> &rows)
{
    QList<Part> parts;
    for (const QVariantList &row : rows) {
        parts.append({{row[0].toInt()},
                      row[1].toLongLong(),
                      row[2].toString(),
                      standings::resultFrom(row.value(3), row.value(4)),
                      standings::isAssisted(row.value(4))});
    }
    return parts;
}

/// From a row of id, game, mode, time, assisted and chosen seed.
Summary summaryFrom(const QVariantList &row)
{
    return {row[0].toString(), row[1].toString(),
            row[2].toString(), QDateTime::fromMSecsSinceEpoch(row[3].toLongLong()),
            row[4].toBool(),   row[5].toBool()};
}

QList<Summary> selectSaves(Database &database, const QString &rest, const QVariantList &values)
{
    QList<Summary> found;
    for (const QVariantList &row : database.rows(
             "SELECT id, game, mode, saved_at, assisted, chosen_seed, slot, moves FROM saves " +
                 rest,
             values)) {
        Summary &save = found.emplace_back(summaryFrom(row));
        save.slot = row[6].toString().section(u'#', 0, 0);
        save.moves = row[7].toInt();
        save.people = partsFrom(database.rows("SELECT seat, player, name FROM save_seats LEFT JOIN "
                                              "players ON id = player WHERE save = ? ORDER BY seat",
                                              {save.id}));
    }
    return found;
}

QList<Summary> selectEnded(Database &database, const QString &rest, const QVariantList &values)
{
    QList<Summary> found;
    for (const QVariantList &row : database.rows(
             "SELECT id, game, mode, ended_at, assisted, chosen_seed, number, abandoned FROM " +
                 rest,
             values)) {
        Summary &match = found.emplace_back(summaryFrom(row));
        match.number = row[6].toLongLong();
        match.abandoned = row[7].toBool();
        match.people = partsFrom(
            database.rows("SELECT seat, player, name, outcome, figures FROM results LEFT JOIN "
                          "players ON id = player WHERE match = ? ORDER BY seat",
                          {match.number}));
    }
    return found;
}

bool hasEnded(Database &database, const QString &id)
{
    return database.value("SELECT 1 FROM matches WHERE id = ?", {id}).isValid();
}

void insertEnded(Database &database, const Summary &match, const QByteArray &record)
{
    database.run("INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {match.id, match.game, match.mode, match.assisted, match.chosenSeed,
                  match.abandoned, match.time.toMSecsSinceEpoch(), record});
    const QVariant number = database.value("SELECT last_insert_rowid()");
    for (const Part &part : match.people) {
        database.run("INSERT INTO results VALUES (?, ?, ?, ?, ?)",
                     {number, part.seat.index, orNull(part.player),
                      static_cast<int>(part.result.outcome),
                      standings::resultText(part.result.figures, part.assisted)});
        if (part.player != noPlayer) {
            standings::count(database, part.player, match.game, match.mode, part.result,
                             !match.ranks(part));
        }
    }
}

/// A save's rows do not say who has had help, but its record does.
void markAssistedPeople(Summary &save, const QByteArray &record)
{
    try {
        const QList<Seat> assisted =
            save.people.size() > 1 ? readRecord(record).assistedSeats : QList<Seat>();
        for (Part &part : save.people)
            part.assisted = assisted.contains(part.seat);
    } catch (const Error &) {
        return; // A spoilt save can still be abandoned.
    }
}

/// The column is unique, so a second match in a slot has its id after it.
QString slotColumn(Database &database, const QString &slot, const QString &id)
{
    const bool isTaken = database.value("SELECT 1 FROM saves WHERE slot = ?", {slot}).isValid();
    return isTaken ? slot + u'#' + id : slot;
}

void insertSave(Database &database, const Summary &save, const QByteArray &record)
{
    database.run("INSERT INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {save.id, slotColumn(database, save.slot, save.id), save.game, save.mode,
                  save.moves, save.assisted, save.chosenSeed, save.time.toMSecsSinceEpoch(),
                  record});
    for (const Part &part : save.people) {
        database.run("INSERT INTO save_seats VALUES (?, ?, ?)",
                     {save.id, part.seat.index, orNull(part.player)});
    }
}

} // namespace

QString slotOf(const QString &game, const QList<Participant> &seats)
{
    QStringList people;
    for (const Participant &seat : seats) {
        if (!seat.isComputer())
            people.append(QString::number(seat.player));
    }
    people.sort();
    return game + u':' + people.join(u',');
}

Summary summaryOf(const Record &record, const QString &mode, const QDateTime &time)
{
    Summary match{.id = record.id,
                  .game = record.game,
                  .mode = mode,
                  .time = time,
                  .assisted = record.assisted,
                  .chosenSeed = record.chosenSeed,
                  .slot = slotOf(record.game, record.seats),
                  .moves = record.commands.size()};
    for (int seat = 0; seat < record.seats.size(); ++seat) {
        const Participant &person = record.seats[seat];
        if (!person.isComputer()) {
            match.people.append(Part{{seat},
                                     person.player,
                                     person.player == noPlayer ? QString() : person.name,
                                     record.result ? record.result->seats[seat] : SeatResult{},
                                     record.assistedSeats.contains(Seat{seat})});
        }
    }
    return match;
}

void store(Database &database, const Record &record, const QString &mode)
{
    storeAs(database, record, summaryOf(record, mode, QDateTime::currentDateTime()));
}

bool storeAs(Database &database, const Record &record, const Summary &summary)
{
    const QByteArray bytes = writeRecord(record);
    bool isNews = false;
    database.transaction([&] {
        const int savedMoves =
            database.value("SELECT moves FROM saves WHERE id = ?", {record.id}).toInt();
        isNews = !hasEnded(database, record.id) &&
                 (record.result || record.commands.size() >= savedMoves);
        if (!isNews)
            return;
        database.run("DELETE FROM saves WHERE id = ?", {record.id});
        Record seated = record;
        for (Participant &person : seated.seats) {
            if (person.player != noPlayer)
                person.player = players::ensure(database, person);
        }
        Summary stored = summaryOf(seated, summary.mode, summary.time);
        stored.moves = summary.moves;
        (record.result ? insertEnded : insertSave)(database, stored, bytes);
    });
    return isNews;
}

void assignSlots(Database &database)
{
    database.run("UPDATE saves SET slot = '#' || id");
    for (const Summary &save : unfinished(database)) {
        QList<Participant> seats;
        for (const Part &part : save.people)
            seats.append(Participant{.player = part.player});
        database.run("UPDATE saves SET slot = ? WHERE id = ?",
                     {slotColumn(database, slotOf(save.game, seats), save.id), save.id});
    }
}

void abandon(Database &database, const QString &id)
{
    database.transaction([&] {
        for (Summary &save : selectSaves(database, "WHERE id = ?", {id})) {
            const QVariant record = database.value("SELECT record FROM saves WHERE id = ?", {id});
            save.abandoned = true;
            save.time = QDateTime::currentDateTime();
            markAssistedPeople(save, record.toByteArray());
            if (save.moves > 0)
                insertEnded(database, save, record.toByteArray());
        }
        database.run("DELETE FROM saves WHERE id = ?", {id});
    });
}

QList<Summary> unfinished(Database &database)
{
    return selectSaves(database, "ORDER BY saved_at DESC", {});
}

QString Scope::condition(QVariantList &values) const
{
    QString sql = "1";
    const auto require = [&](bool isWanted, const char *test, const QVariant &value) {
        if (isWanted) {
            sql += QString(" AND ") + test;
            values << value;
        }
    };
    require(!game.isEmpty(), "game = ?", game);
    require(!mode.isEmpty(), "mode = ?", mode);
    require(from.isValid(), "ended_at >= ?", from.startOfDay().toMSecsSinceEpoch());
    require(to.isValid(), "ended_at <= ?", to.endOfDay().toMSecsSinceEpoch());
    return sql;
}

QString Scope::conditionOnPlayer(QVariantList &values) const
{
    if (group.isEmpty())
        return "1";
    values << nameKey(group);
    return "+player IN (SELECT member FROM memberships WHERE group_key = ?)";
}

QList<Summary> ended(Database &database, const Filter &filter)
{
    const bool everyone = filter.player == noPlayer;
    const QString order = everyone ? "number" : "match";
    QString rest =
        everyone ? "matches WHERE" : "results JOIN matches ON number = match WHERE player = ? AND";
    QVariantList values = everyone ? QVariantList() : QVariantList{filter.player};
    if (!filter.game.isEmpty()) {
        rest += " game = ? AND mode = ? AND";
        values << filter.game << filter.mode;
    }
    rest += u' ' + filter.scope.condition(values) + " AND";
    if (!filter.scope.group.isEmpty()) {
        rest += " EXISTS (SELECT 1 FROM results WHERE match = number AND " +
                filter.scope.conditionOnPlayer(values) + ") AND";
    }
    return selectEnded(database, rest + QString(" %1 < ? ORDER BY %1 DESC LIMIT ?").arg(order),
                       values << filter.before << filter.most);
}

QList<Counted> countedResults(Database &database, PlayerId player, const QString &game,
                              const QString &mode)
{
    QList<Counted> found;
    for (
        const QVariantList &row : database.rows(
            "SELECT id, outcome, figures FROM results JOIN matches ON number = match WHERE player = ?"
            " AND game = ? AND mode = ? AND NOT assisted AND NOT chosen_seed ORDER BY match",
            {player, game, mode})) {
        if (!standings::isAssisted(row[2]))
            found.append({row[0].toString(), standings::resultFrom(row[1], row[2])});
    }
    return found;
}

Record load(Database &database, const QString &id)
{
    const QVariant bytes = database.value(
        "SELECT record FROM saves WHERE id = ? UNION ALL SELECT record FROM matches WHERE id = ?",
        {id, id});
    const QList<Summary> found = selectSaves(database, "WHERE id = ?", {id}) +
                                 selectEnded(database, "matches WHERE id = ?", {id});
    if (found.isEmpty())
        throw Error(Database::tr("That match is no longer stored."));
    if (bytes.toByteArray().isEmpty())
        throw Error(Database::tr("Its moves were lost when the database was damaged."));
    return withPeople(readRecord(bytes.toByteArray()), found.first());
}

Record withPeople(Record record, const Summary &summary)
{
    for (const Part &part : summary.people) {
        if (part.player != noPlayer && part.seat.index >= 0 &&
            part.seat.index < record.seats.size())
            record.seats[part.seat.index] = Player{part.player, part.name}.seated();
    }
    return record;
}

Record loadUnfinished(Database &database, const QString &id)
{
    if (hasEnded(database, id))
        throw Error(Database::tr("That match has ended already."));
    return load(database, id);
}

} // namespace sobremesa::matches
