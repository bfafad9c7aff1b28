#include "core/storage/players.h"

#include "core/text/names.h"

#include <QCollator>
#include <QRandomGenerator>

namespace sobremesa::players {
namespace {

QList<Player> select(Database &database, const QString &condition, const QVariantList &values)
{
    QList<Player> found;
    for (const QVariantList &row :
         database.rows("SELECT id, name, avatar, colour FROM players " + condition, values)) {
        found.append({row[0].toLongLong(), row[1].toString(),
                      std::clamp(row[2].toInt(), 0, Player::avatarCount - 1),
                      std::clamp(row[3].toInt(), 0, Player::colourCount - 1)});
    }
    return found;
}

std::optional<Player> first(const QList<Player> &found)
{
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

std::optional<Player> named(Database &database, const QString &name)
{
    return first(select(database, "WHERE name_key = ?", {nameKey(name)}));
}

Added addWithId(Database &database, const QString &name, PlayerId id)
{
    Added added;
    database.transaction([&] {
        if (const auto known = named(database, name)) {
            added = {*known, false};
            return;
        }
        // Newcomers take the looks in turn, so that a family starts out all different.
        const int count = database.value("SELECT count(*) FROM players").toInt();
        added = {
            {id, name, (count + count / 24) % Player::avatarCount, count % Player::colourCount},
            true};
        database.run("INSERT INTO players VALUES (?, ?, ?, ?, ?)",
                     {id, name, nameKey(name), added.player.avatar, added.player.colour});
    });
    return added;
}

} // namespace

QList<Player> all(Database &database)
{
    QList<Player> found = select(database, {}, {});
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(found, collator, &Player::name);
    return found;
}

std::optional<Player> withId(Database &database, PlayerId id)
{
    return first(select(database, "WHERE id = ?", {id}));
}

Added add(Database &database, const QString &name)
{
    // Ids are drawn, not counted, so that one held by an open match or by the settings never
    // comes to mean someone else after a removal or a restored backup.
    const PlayerId id = QRandomGenerator::global()->bounded(qint64{1}, qint64{1} << 53);
    return addWithId(database, cleanName(name), id);
}

PlayerId ensure(Database &database, const Participant &person)
{
    if (withId(database, person.player))
        return person.player;
    return addWithId(database, person.name, person.player).player.id;
}

void update(Database &database, const Player &player)
{
    const QString name = cleanName(player.name);
    database.transaction([&] {
        if (const auto other = named(database, name); other && other->id != player.id)
            throw Error(Database::tr("There is already a player called %1.").arg(other->name));
        database.run(
            "UPDATE players SET name = ?, name_key = ?, avatar = ?, colour = ? WHERE id = ?",
            {name, nameKey(name), player.avatar, player.colour, player.id});
    });
}

void remove(Database &database, PlayerId id)
{
    database.transaction([&] {
        database.run("DELETE FROM saves WHERE id IN (SELECT save FROM save_seats WHERE player = ?)",
                     {id});
        database.run(R"(DELETE FROM matches WHERE number IN (
                            SELECT match FROM results AS own WHERE player = ? AND NOT EXISTS (
                                SELECT 1 FROM results WHERE match = own.match AND seat != own.seat)))",
                     {id});
        database.run("DELETE FROM players WHERE id = ?", {id});
    });
}

QString value(Database &database, PlayerId id, const QString &key)
{
    return database.value("SELECT value FROM player_values WHERE player = ? AND key = ?", {id, key})
        .toString();
}

void setValue(Database &database, PlayerId id, const QString &key, const QString &value)
{
    database.run("INSERT OR REPLACE INTO player_values "
                 "SELECT id, ?, coalesce(?, '') FROM players WHERE id = ?",
                 {key, value, id});
}

} // namespace sobremesa::players
