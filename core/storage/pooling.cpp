#include "core/storage/pooling.h"

#include "core/storage/enrolment.h"
#include "core/storage/identities.h"
#include "core/storage/matches.h"
#include "core/storage/merging.h"
#include "core/storage/players.h"
#include "core/storage/standings.h"
#include "core/text/names.h"

#include <QSet>

namespace sobremesa::pooling {
namespace {

/// One merge, inside a transaction, with the gathering attached as `other`.
class Pool
{
public:
    Pool(Database &database, const Gathering &gathering, const ValueJoin &join)
        : m_database(database), m_gathering(gathering), m_join(join)
    {
        const int savesBefore = count("main.saves");
        m_database.run("CREATE TEMP TABLE twins (theirs INTEGER PRIMARY KEY, ours INTEGER)");
        addGroups();
        addPeople();
        addValues();
        addMatches();
        addSaves();
        m_database.run("DROP TABLE twins");
        matches::assignSlots(m_database);
        standings::countAnew(m_database);
        report.savesAdded = std::max(count("main.saves") - savesBefore, 0);
    }

    Report report;

private:
    int count(const QString &table)
    {
        return m_database.value("SELECT count(*) FROM " + table).toInt();
    }

    void addGroups()
    {
        m_groups = groups::all(m_database);
        QList<Group> theirs = m_gathering.groups;
        std::ranges::sort(
            theirs, {}, [](const Group &group) { return std::pair(group.isArchived, group.name); });
        for (const Group &group : theirs) {
            if (groups::find(m_groups, group.name) == nullptr) {
                groups::put(m_database, m_groups.emplace_back(group));
                ++report.groupsAdded;
            }
        }
    }

    void addPeople()
    {
        QHash<PlayerId, PlayerId> merged = m_gathering.mergedPlayers;
        for (const QVariantList &row : m_database.rows("SELECT id, became FROM merged_players"))
            merged.insert(row[0].toLongLong(), m_merged[row[0].toLongLong()] = row[1].toLongLong());
        QSet<PlayerId> removed;
        for (const QVariantList &row : m_database.rows("SELECT id FROM removed_players"))
            removed.insert(row[0].toLongLong());
        QList<Player> theirs;
        QSet<PlayerId> leftOut;
        for (const Player &player : m_gathering.players) {
            if (const PlayerId id = m_merged.value(player.id, player.id); removed.contains(id))
                leftOut.insert(id);
            else
                theirs.append(player);
        }
        report.playersRemovedHere = static_cast<int>(leftOut.size());

        const QList<Player> ours = players::unsorted(m_database);
        for (const Player &player : ours) {
            m_ours.insert(player.id, player);
            m_keys.insert(players::keyOf(player));
        }
        for (const Player &player : theirs)
            m_theirIds.insert(player.id);
        for (QList<Player> &person : sortIntoPeople(ours, theirs, merged)) {
            if (std::ranges::any_of(
                    person, [this](const Player &one) { return m_theirIds.contains(one.id); }))
                addPerson(person);
        }
    }

    /// Ours come first among their appearances.
    void addPerson(QList<Player> &appearances)
    {
        const bool isKnown = m_ours.contains(appearances.first().id);
        if (!isKnown)
            std::ranges::sort(appearances, {}, [](const Player &one) {
                return std::tuple(one.isArchived, one.name, one.id);
            });
        Player person = appearances.first();
        if (!isKnown) {
            person.groups.clear();
            person.isNamesake = m_keys.contains(nameKey(person.name));
            m_keys.insert(players::keyOf(person));
        }
        for (const Player &other : appearances) {
            // One who has been merged before may have been moved to another group since.
            const bool isOldNews = m_ours.contains(m_merged.value(other.id, other.id)) &&
                                   m_ours.value(other.id) != other &&
                                   !m_ours.value(person.id).groups.isEmpty();
            for (const QString &name : isOldNews ? QStringList() : other.groups) {
                if (const Group *group = groups::find(m_groups, name))
                    person = withGroup(person, group->name);
            }
        }
        if (!isKnown || person != m_ours[person.id]) {
            m_database.run("DELETE FROM merged_players WHERE id = ?", {person.id});
            groups::place(m_database, person);
        }
        ++(isKnown ? report.playersKnown : report.playersAdded);
        QSet<PlayerId> ids;
        for (const Player &other : appearances)
            ids.insert(other.id);
        for (const PlayerId id : ids) {
            m_database.run("INSERT INTO twins VALUES (?, ?)", {id, person.id});
            if (id != person.id && m_ours.contains(id))
                merging::moveRows(m_database, id, person.id, m_join);
            else if (id != person.id)
                m_database.run("INSERT OR REPLACE INTO merged_players VALUES (?, ?)",
                               {id, person.id});
        }
    }

    /// In the order of their texts, since neither is the earlier.
    void addValues()
    {
        QMap<std::pair<PlayerId, QString>, QString> joined;
        const auto take = [&](const QVariantList &row) {
            const std::pair whose(row[0].toLongLong(), row[1].toString());
            const QString value = row[2].toString();
            const QString held = joined.value(whose, value);
            joined[whose] =
                held == value ? value
                              : m_join(whose.second, std::min(held, value), std::max(held, value));
        };
        m_database.forEach(
            "SELECT ours, key, value FROM other.player_values JOIN twins ON theirs = player WHERE key != ?"
            " UNION SELECT player, key, value FROM main.player_values WHERE player IN (SELECT ours FROM twins)",
            {players::archivedKey}, take);
        for (auto entry = joined.begin(); entry != joined.end(); ++entry)
            players::setValue(m_database, entry.key().first, entry.key().second, *entry);
    }

    /// Of two endings of one match, a finished one stands, and then the earlier. All are numbered
    /// by when they ended, so that streaks do not depend on the order of merging.
    void addMatches()
    {
        m_database.run("CREATE TEMP TABLE unwanted (number INTEGER PRIMARY KEY)");
        if (report.playersRemovedHere > 0) {
            m_database.run(
                "INSERT INTO unwanted SELECT match FROM other.results LEFT JOIN twins ON theirs = player"
                " GROUP BY match HAVING count(player) = count(*) AND count(ours) = 0");
        }
        m_database.run(
            "DELETE FROM main.matches WHERE number IN (SELECT m.number FROM other.matches AS o"
            " JOIN main.matches AS m USING (id) WHERE (o.abandoned, o.ended_at) < (m.abandoned, m.ended_at))");
        m_database.run(
            "DELETE FROM main.results WHERE match NOT IN (SELECT number FROM main.matches)");
        m_database.run("CREATE TEMP TABLE sequence (becomes INTEGER PRIMARY KEY, ours, theirs)");
        m_database.run(
            "INSERT INTO sequence (ours, theirs) SELECT ours, theirs FROM ("
            " SELECT number AS ours, NULL AS theirs, ended_at, id FROM main.matches UNION ALL"
            " SELECT NULL, number, min(ended_at), id FROM other.matches"
            " WHERE id NOT IN (SELECT id FROM main.matches) AND number NOT IN unwanted GROUP BY id)"
            " ORDER BY ended_at, id");
        if (count("sequence WHERE theirs IS NOT NULL") > 0)
            merging::renumber(m_database,
                              "SELECT ours, becomes FROM sequence WHERE ours != becomes");
        m_database.run(
            "INSERT INTO main.matches SELECT becomes, id, game, mode, assisted, chosen_seed, abandoned,"
            " ended_at, record FROM sequence CROSS JOIN other.matches ON number = theirs");
        m_database.run(
            "INSERT OR IGNORE INTO main.results SELECT m.number, seat, twins.ours, outcome, figures FROM other.results"
            " CROSS JOIN other.matches AS o ON o.number = match"
            " CROSS JOIN main.matches AS m ON m.id = o.id AND m.ended_at = o.ended_at"
            " LEFT JOIN twins ON theirs = player WHERE player IS NULL OR twins.ours IS NOT NULL ORDER BY 1, 2");
        report.resultsAdded = m_database.value("SELECT changes()").toInt();
        m_database.run("DROP TABLE sequence");
        m_database.run("DROP TABLE unwanted");
    }

    /// The one that has gone furthest stands. One with a player who was removed here is left out.
    void addSaves()
    {
        m_database.run(
            "DELETE FROM main.saves WHERE id IN (SELECT id FROM main.matches) OR id IN (SELECT id FROM other.saves AS o"
            " JOIN main.saves AS m USING (id) WHERE (o.moves, o.saved_at) > (m.moves, m.saved_at))");
        m_database.run("DELETE FROM main.save_seats WHERE save NOT IN (SELECT id FROM main.saves)");
        m_database.run(
            "INSERT OR IGNORE INTO main.saves SELECT id, '#' || id, game, mode, moves, assisted, chosen_seed, saved_at, record"
            " FROM other.saves WHERE id NOT IN (SELECT id FROM main.matches) AND id NOT IN (SELECT save FROM other.save_seats"
            " WHERE player IS NOT NULL AND player NOT IN (SELECT theirs FROM twins)) ORDER BY moves DESC, saved_at DESC");
        m_database.run(
            "INSERT OR IGNORE INTO main.save_seats SELECT save, seat, ours FROM other.save_seats"
            " LEFT JOIN twins ON theirs = player WHERE save IN (SELECT id FROM main.saves)");
    }

    Database &m_database;
    const Gathering &m_gathering;
    const ValueJoin &m_join;
    QList<Group> m_groups;
    QHash<PlayerId, Player> m_ours;
    QHash<PlayerId, PlayerId> m_merged;
    QSet<PlayerId> m_theirIds;
    QSet<QString> m_keys;
};

struct Undone {
};

Report pool(Database &database, const Gathering &gathering, const ValueJoin &join, bool keeps)
{
    Report report;
    const auto work = [&] {
        report = Pool(database, gathering, join).report;
        if (!keeps)
            throw Undone();
    };
    try {
        database.withoutForeignKeys([&] {
            database.withOther(gathering.databasePath(), [&] { database.transaction(work); });
        });
    } catch (const Undone &) {
        return report;
    }
    return report;
}

} // namespace

QStringList Report::lines() const
{
    QStringList said{Gathering::tr("%Ln new player(s)", nullptr, playersAdded),
                     Gathering::tr("%Ln new result(s)", nullptr, resultsAdded)};
    if (groupsAdded > 0)
        said << Gathering::tr("%Ln new group(s)", nullptr, groupsAdded);
    if (savesAdded > 0)
        said << Gathering::tr("%Ln new unfinished match(es)", nullptr, savesAdded);
    if (playersKnown > 0)
        said << Gathering::tr("%Ln player(s) who are here already", nullptr, playersKnown);
    if (playersRemovedHere > 0)
        said << Gathering::tr("%Ln player(s) left out for having been removed here", nullptr,
                              playersRemovedHere);
    return said;
}

Report merge(Database &database, const Gathering &gathering, const ValueJoin &join)
{
    return pool(database, gathering, join, true);
}

Report preview(Database &database, const Gathering &gathering, const ValueJoin &join)
{
    return pool(database, gathering, join, false);
}

} // namespace sobremesa::pooling
