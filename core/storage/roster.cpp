#include "core/storage/roster.h"

#include "core/storage/match_keeper.h"
#include "core/storage/mirror.h"
#include "core/storage/players.h"
#include "core/text/names.h"

namespace sobremesa {

Roster::Roster(Store &store, Waiting waiting) : m_store(store), m_waiting(waiting)
{
    connect(&store.mirror(), &Mirror::playersRead, this, &Roster::changed);
    connect(&store.mirror(), &Mirror::resultsRead, this, &PlayerBook::resultsRead);
    if (waiting == Waiting::ForTheDisk)
        connect(&store, &Store::replaced, this, [this] { m_isFresh = false; });
}

Mirror &Roster::mirror()
{
    if (m_waiting == Waiting::ForTheDisk && !std::exchange(m_isFresh, true)) {
        m_store.read([](Database & /*database*/) { return true; });
        m_store.mirror().reload();
        m_store.waitUntilIdle();
    }
    return m_store.mirror();
}

void Roster::changed()
{
    m_sorted.reset();
    emit playersChanged();
}

void Roster::waitForChange()
{
    if (m_waiting == Waiting::Never)
        return;
    // A stand-in cannot be written to, and a folder that has never had a database stops nobody.
    const bool hasDatabase = m_store.call(
        [](Database &database) { return !database.value("PRAGMA query_only").toBool(); });
    m_store.waitUntilIdle();
    if (hasDatabase && !m_store.health().notSavingBecause.isEmpty())
        throw StorageError(StorageError::Kind::Unavailable, m_store.health().notSavingBecause);
}

QList<Player> Roster::players()
{
    const Contents &contents = mirror().contents();
    if (!m_sorted || m_waiting == Waiting::ForTheDisk)
        m_sorted = players::sorted(contents.players.values());
    return *m_sorted;
}

std::optional<Player> Roster::player(PlayerId id)
{
    return mirror().player(id);
}

void Roster::addAll(const QList<Player> &newcomers)
{
    const auto show = [newcomers](Contents &contents) {
        for (const Player &player : newcomers) {
            if (!contents.players.contains(player.id))
                contents.put(player);
        }
    };
    const auto store = [newcomers](Database &database) {
        bool allWereNew = true;
        for (const Player &player : newcomers)
            allWereNew &= players::ensurePlayer(database, player) == player.id;
        return allWereNew;
    };
    mirror().change({.show = show, .store = store});
    changed();
    waitForChange();
}

Player Roster::add(const QString &name)
{
    const QString clean = cleanName(name);
    const Contents &contents = mirror().contents();
    if (const auto known = contents.named(clean))
        return *known;
    const Player added = players::newcomer(players::newId(), clean, contents.players.size());
    addAll({added});
    return player(added.id).value_or(added);
}

ImportReport Roster::importList(const ClassList &list)
{
    const Contents &contents = mirror().contents();
    ImportReport report{.repeated = list.repeated};
    QList<Player> newcomers;
    for (const QString &name : list.names) {
        if (!contents.named(name)) {
            newcomers.append(players::newcomer(players::newId(), name,
                                               contents.players.size() + newcomers.size()));
        }
    }
    report.added = static_cast<int>(newcomers.size());
    report.alreadyThere = static_cast<int>(list.names.size()) - report.added;
    addAll(newcomers);
    return report;
}

QString Roster::value(PlayerId id, const QString &key)
{
    const auto known = mirror().lastKnown(id);
    return known ? mirror().contents().values.value(known->id).value(key)
                 : m_guestValues.value(QString::number(id) + u'/' + key);
}

void Roster::setValue(PlayerId id, const QString &key, const QString &value)
{
    const QString name = QString::number(id) + u'/' + key;
    const auto known = mirror().lastKnown(id);
    if (!known) {
        m_guestValues[name] = value;
        return;
    }
    // One who turns out to be a namesake got this far with no sight of how far they had got before.
    const auto joined = [=, join = m_store.valueJoin()](PlayerId found, const QString &stored) {
        return found == known->id || stored.isEmpty() ? value : join(key, stored, value);
    };
    const auto show = [=](Contents &contents) {
        const PlayerId found = contents.idOf(*known);
        QString &held = contents.values[found][key];
        held = joined(found, held);
    };
    const auto store = [=](Database &database) {
        const bool wasThere = players::withId(database, known->id).has_value();
        const PlayerId found = players::ensurePlayer(database, *known);
        players::setValue(database, found, key,
                          joined(found, players::value(database, found, key)));
        return wasThere;
    };
    mirror().change({.key = name, .show = show, .store = store});
}

QList<SeatResult> Roster::results(PlayerId id, const QString &game, const QString &mode)
{
    if (id == noPlayer)
        return {};
    const auto fromDisk = [&](Database &database) {
        return matches::countedResults(database, id, game, mode);
    };
    QList<SeatResult> found;
    for (const matches::Counted &counted :
         m_waiting == Waiting::Never
             ? mirror().results({player(id).value_or(Player{id}).id, game, mode})
             : m_store.read(fromDisk))
        found.append(counted.result);
    return found;
}

void Roster::update(const Player &player)
{
    const auto before = mirror().player(player.id);
    if (!before)
        return;
    Player after = player;
    after.id = before->id;
    after.name = players::nameAfterChange(before->name, after, [this](const QString &name) {
        return mirror().contents().named(name);
    });
    const auto store = [=](Database &database) {
        const bool isThere = players::withId(database, after.id).has_value();
        Player found = after;
        found.id = isThere ? after.id : players::ensurePlayer(database, *before);
        players::update(database, found);
        return isThere;
    };
    mirror().change({.show = [after](Contents &contents) { contents.put(after); }, .store = store});
    changed();
    waitForChange();
}

void Roster::remove(PlayerId id)
{
    emit aboutToRemove(id);
    Saves::Locks locks;
    for (const matches::Summary &save : m_store.read(&matches::unfinished)) {
        for (const QString &name : save.has(id) ? Saves::lockNames(save) : QStringList())
            locks.append(SlotLock(m_store, name).file());
    }
    removeLocked(id, locks);
}

void Roster::removeLocked(PlayerId id, const Saves::Locks &locks)
{
    emit aboutToRemove(id);
    const auto show = [id](Contents &contents) {
        if (contents.players.contains(id))
            contents.idsByName.remove(nameKey(contents.players.take(id).name));
        contents.values.remove(id);
        contents.saves.removeIf([&](const Contents::Save &save) { return save.summary.has(id); });
    };
    const auto store = [id, locks](Database &database) {
        players::remove(database, id);
        return true;
    };
    mirror().change({.show = show, .store = store});
    changed();
    waitForChange();
}

void Roster::refresh()
{
    m_isFresh = false;
    m_store.mirror().reload();
    changed();
}

} // namespace sobremesa
