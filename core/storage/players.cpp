#include "core/storage/players.h"

#include "core/text/names.h"

#include <QCollator>
#include <QRandomGenerator>

namespace sobremesa::players {
namespace {

QList<Player> select(Database &database, const QString &condition, const QVariantList &values)
{
    QList<Player> found;
    database.forEach(
        QString(
            "SELECT id, name, avatar, colour, name_key, (SELECT group_concat(title, char(10))"
            " FROM memberships JOIN player_groups ON key = group_key WHERE member = id),"
            " (SELECT value FROM player_values WHERE player = id AND key = '%1') FROM players %2")
            .arg(archivedKey, condition),
        values, [&](const QVariantList &row) {
            Player &player = found.emplace_back(fromRow(row));
            player.isNamesake = row[4].toString().contains(u'\n');
            player.groups = row[5].toString().split(u'\n', Qt::SkipEmptyParts);
            player.groups.sort();
            player.isArchived = !row[6].toString().isEmpty();
        });
    return found;
}

std::optional<Player> first(const QList<Player> &found)
{
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

std::optional<Player> withKey(Database &database, const QString &key)
{
    return first(select(database, "WHERE name_key = ?", {key}));
}

std::optional<Player> named(Database &database, const QString &name)
{
    return withKey(database, nameKey(name));
}

void insert(Database &database, const Player &player)
{
    database.run("INSERT INTO players VALUES (?, ?, ?, ?, ?)",
                 {player.id, player.name, keyOf(player), player.avatar, player.colour});
}

Player nextIn(Database &database, PlayerId id, const QString &name)
{
    return newcomer(id, name, database.value("SELECT count(*) FROM players").toInt());
}

} // namespace

QList<Player> all(Database &database)
{
    return sorted(unsorted(database));
}

QList<Player> unsorted(Database &database)
{
    return select(database, {}, {});
}

QString keyOf(const Player &player)
{
    return nameKey(player.name) +
           (player.isNamesake ? u'\n' + QString::number(player.id) : QString());
}

PlayerId presentId(Database &database, PlayerId id)
{
    const QVariant became = database.value("SELECT became FROM merged_players WHERE id = ?", {id});
    return became.isValid() ? became.toLongLong() : id;
}

QList<Player> sorted(QList<Player> players)
{
    if (players.size() < 2)
        return players; // A collator is slow to make.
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

bool exists(Database &database, PlayerId id)
{
    return database.value("SELECT 1 FROM players WHERE id = ?", {id}).isValid();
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
    if (exists(database, person.player))
        return person.player;
    return ensurePlayer(database, nextIn(database, person.player, person.name));
}

PlayerId ensurePlayer(Database &database, const Player &player)
{
    PlayerId id = player.id;
    database.transaction([&] {
        id = presentId(database, id);
        if (exists(database, id))
            return;
        if (database.value("SELECT 1 FROM removed_players WHERE id = ?", {id}).isValid())
            id = noPlayer;
        else if (const auto namesake = withKey(database, keyOf(player)))
            id = namesake->id;
        else
            insert(database,
                   {id, player.name, player.avatar, player.colour, {}, false, player.isNamesake});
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

Player changed(Player before, const Player &wanted, const QList<Player> &everyone)
{
    QList<Player> namesakes;
    const QString name = nameAfterChange(before.name, wanted, [&](const QString &clean) {
        const QString key = nameKey(clean);
        std::ranges::copy_if(everyone, std::back_inserter(namesakes), [&](const Player &other) {
            return other.id != before.id && nameKey(other.name) == key;
        });
        const auto clash =
            std::ranges::find_if(namesakes, std::bind_front(couldBeTakenFor, before));
        return clash == namesakes.end() || clean == before.name ? std::nullopt
                                                                : std::optional(*clash);
    });
    if (name != before.name)
        before.isNamesake = !std::ranges::all_of(namesakes, &Player::isNamesake);
    before.name = name;
    before.avatar = wanted.avatar;
    before.colour = wanted.colour;
    return before;
}

bool couldBeTakenFor(const Player &one, const Player &other)
{
    return one.groups.isEmpty() || other.groups.isEmpty() ||
           std::ranges::find_first_of(one.groups, other.groups) != one.groups.end();
}

void update(Database &database, const Player &player)
{
    database.transaction([&] {
        const Player before = withId(database, player.id).value_or(Player{player.id});
        const Player after = changed(
            before, player, player.name == before.name ? QList<Player>() : unsorted(database));
        database.run(
            "UPDATE players SET name = ?, name_key = ?, avatar = ?, colour = ? WHERE id = ?",
            {after.name, keyOf(after), player.avatar, player.colour, player.id});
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
