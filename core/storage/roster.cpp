#include "core/storage/roster.h"

#include "core/storage/match_keeper.h"
#include "core/storage/merging.h"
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

QList<Player> Roster::everyone()
{
    const Contents &contents = mirror().contents();
    if (!m_sorted || m_waiting == Waiting::ForTheDisk)
        m_sorted = players::sorted(contents.players.values());
    return *m_sorted;
}

QList<Player> Roster::players()
{
    QList<Player> offered = everyone();
    offered.removeIf(
        [this, group = currentGroup()](const Player &player) { return !isOffered(player, group); });
    return offered;
}

std::optional<Player> Roster::player(PlayerId id)
{
    return mirror().player(id);
}

bool Roster::offers(PlayerId id)
{
    const auto known = player(id);
    return !known || isOffered(*known, currentGroup());
}

void Roster::putAll(const QList<Player> &changed)
{
    const auto show = [changed](Contents &contents) {
        for (const Player &player : changed) {
            Player shown = contents.players.value(player.id, player);
            shown.groups = player.groups;
            shown.isArchived = player.isArchived;
            contents.put(shown);
            for (const QString &name : player.groups) {
                if (std::ranges::count(contents.groups, name, &Group::name) == 0)
                    contents.groups.append({name});
            }
        }
    };
    const auto store = [changed](Database &database) {
        bool allWereAsSaid = true;
        for (const Player &player : changed)
            allWereAsSaid &= groups::place(database, player) == player.id;
        return allWereAsSaid;
    };
    mirror().change({.show = show, .store = store});
    this->changed();
    waitForChange();
}

void Roster::storeAndRead(const std::function<void(Database &)> &work)
{
    const auto store = [work](Database &database) {
        work(database);
        return false;
    };
    mirror().change({.show = [](Contents &) {}, .store = store});
    waitForChange();
}

Player Roster::add(const QString &name)
{
    const QList<Enrolment> plan =
        Enrolment::plan(mirror().contents().players.values(), {cleanName(name)}, {currentGroup()});
    enrol(plan);
    return player(plan.first().player.id).value_or(plan.first().player);
}

ImportReport Roster::importList(const ClassList &list)
{
    const QList<Enrolment> plan = Enrolment::plan(everyone(), list.names, {currentGroup()});
    enrol(plan);
    return ImportReport::of(plan, list);
}

void Roster::enrol(const QList<Enrolment> &plan)
{
    QList<Player> changed;
    for (const Enrolment &one : plan) {
        if (one.kind != Enrolment::Kind::There)
            changed.append(one.player);
    }
    if (!changed.isEmpty())
        putAll(changed);
}

void Roster::undo(const QList<Enrolment> &plan, const QString &newGroup)
{
    storeAndRead([=](Database &database) {
        for (const Enrolment &one : plan) {
            const PlayerId id = one.player.id;
            if (one.kind == Enrolment::Kind::Joins)
                groups::place(database, one.before);
            else if (
                one.isNew() &&
                !database
                     .value(
                         "SELECT 1 FROM results WHERE player = ? UNION ALL SELECT 1 FROM save_seats WHERE player = ?",
                         {id, id})
                     .isValid())
                players::remove(database, id);
        }
        if (!database.value("SELECT 1 FROM memberships WHERE group_key = ?", {nameKey(newGroup)})
                 .isValid())
            groups::remove(database, newGroup);
    });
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
        const bool wasThere = players::exists(database, known->id);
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
    Player wanted = player;
    wanted.id = before->id;
    const Player after = players::changed(*before, wanted, everyone());
    const auto store = [=](Database &database) {
        const bool isThere = players::exists(database, after.id);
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
    removeLocked(QList{id}, locks);
}

void Roster::removeLocked(const QList<PlayerId> &ids, const Saves::Locks &locks)
{
    for (const PlayerId id : ids)
        emit aboutToRemove(id);
    const auto show = [ids](Contents &contents) {
        for (const PlayerId id : ids)
            contents.remove(id);
    };
    const auto store = [ids, locks](Database &database) {
        for (const PlayerId id : ids)
            players::remove(database, id);
        return true;
    };
    mirror().change({.show = show, .store = store});
    changed();
    waitForChange();
}

void Roster::join(PlayerId from, PlayerId into)
{
    const auto leaving = player(from);
    auto staying = player(into);
    if (!leaving || !staying)
        return;
    for (const QString &group : leaving->groups)
        staying = withGroup(*staying, group);
    requireDistinct({*staying}, {from});
    storeAndRead([=, join = m_store.valueJoin()](Database &database) {
        merging::joinPlayers(database, from, into, join);
    });
}

void Roster::refresh()
{
    m_isFresh = false;
    m_store.mirror().reload();
    changed();
}

} // namespace sobremesa
