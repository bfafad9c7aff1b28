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
         database.rows("SELECT id, name, avatar, colour FROM players " + condition, values))
        found.append(fromRow(row));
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

void insert(Database &database, const Player &player)
{
    database.run("INSERT INTO players VALUES (?, ?, ?, ?, ?)",
                 {player.id, player.name, nameKey(player.name), player.avatar, player.colour});
}

Player nextIn(Database &database, PlayerId id, const QString &name)
{
    return newcomer(id, name, database.value("SELECT count(*) FROM players").toInt());
}

} // namespace

QList<Player> all(Database &database)
{
    return sorted(select(database, {}, {}));
}

QList<Player> sorted(QList<Player> players)
{
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(players, collator, &Player::name);
    return players;
}

Player fromRow(const QVariantList &row)
{
    return {row[0].toLongLong(), row[1].toString(),
            std::clamp(row[2].toInt(), 0, Player::avatarCount - 1),
            std::clamp(row[3].toInt(), 0, Player::colourCount - 1)};
}

std::optional<Player> withId(Database &database, PlayerId id)
{
    return first(select(database, "WHERE id = ?", {id}));
}

PlayerId newId()
{
    return QRandomGenerator::global()->bounded(qint64{1}, qint64{1} << 53);
}

Player newcomer(PlayerId id, const QString &name, qsizetype rosterSize)
{
    const auto count = static_cast<int>(rosterSize);
    return {id, name, (count + count / 24) % Player::avatarCount, count % Player::colourCount};
}

Added add(Database &database, const QString &name)
{
    const QString clean = cleanName(name);
    Added added;
    database.transaction([&] {
        const auto known = named(database, clean);
        added = {known ? *known : nextIn(database, newId(), clean), !known};
        if (added.isNew)
            insert(database, added.player);
    });
    return added;
}

PlayerId ensure(Database &database, const Participant &person)
{
    if (withId(database, person.player))
        return person.player;
    return ensurePlayer(database, nextIn(database, person.player, person.name));
}

PlayerId ensurePlayer(Database &database, const Player &player)
{
    PlayerId id = player.id;
    database.transaction([&] {
        if (withId(database, id))
            return;
        if (database.value("SELECT 1 FROM removed_players WHERE id = ?", {id}).isValid())
            id = noPlayer;
        else if (const auto namesake = named(database, player.name))
            id = namesake->id;
        else
            insert(database, player);
    });
    return id;
}

QString nameAfterChange(const QString &before, const Player &changed,
                        const std::function<std::optional<Player>(const QString &)> &named)
{
    QString name = !before.isEmpty() && changed.name == before ? before : cleanName(changed.name);
    if (const auto other = named(name); other && other->id != changed.id)
        throw Error(Database::tr("There is already a player called %1.").arg(other->name));
    return name;
}

void update(Database &database, const Player &player)
{
    database.transaction([&] {
        const QString name =
            nameAfterChange(withId(database, player.id).value_or(Player()).name, player,
                            [&](const QString &wanted) { return named(database, wanted); });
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
        database.run("INSERT OR IGNORE INTO removed_players VALUES (?)", {id});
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
