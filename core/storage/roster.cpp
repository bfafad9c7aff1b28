#include "core/storage/roster.h"

#include "core/storage/match_keeper.h"
#include "core/storage/players.h"
#include "core/storage/standings.h"

namespace sobremesa {
namespace {

QString valueKey(PlayerId id, const QString &key)
{
    return QString::number(id) + u'/' + key;
}

} // namespace

Roster::Roster(Store &store) : m_store(store)
{
    connect(&store, &Store::replaced, this, &Roster::refresh);
}

QList<Player> Roster::players()
{
    if (!m_sorted)
        m_sorted = m_store.read(&players::all);
    return *m_sorted;
}

std::optional<Player> Roster::player(PlayerId id)
{
    if (id != noPlayer && !m_byId.contains(id))
        m_byId[id] =
            m_store.read([&](Database &database) { return players::withId(database, id); });
    return m_byId.value(id);
}

Player Roster::add(const QString &name)
{
    const auto added =
        m_store.call([&](Database &database) { return players::add(database, name); });
    refresh();
    return added.player;
}

QString Roster::value(PlayerId id, const QString &key)
{
    if (id != noPlayer && !m_values.contains(valueKey(id, key))) {
        m_values[valueKey(id, key)] =
            m_store.read([&](Database &database) { return players::value(database, id, key); });
    }
    return m_values.value(valueKey(id, key));
}

void Roster::setValue(PlayerId id, const QString &key, const QString &value)
{
    m_values[valueKey(id, key)] = value;
    m_store.post(valueKey(id, key),
                 [=](Database &database) { players::setValue(database, id, key, value); });
}

QList<SeatResult> Roster::results(PlayerId id, const QString &game, const QString &mode)
{
    if (id == noPlayer)
        return {};
    return m_store.read([&](Database &database) {
        QList<SeatResult> found;
        for (
            const QVariantList &row : database.rows(
                "SELECT outcome, figures FROM results JOIN matches ON number = match WHERE player = ?"
                " AND game = ? AND mode = ? AND NOT assisted AND NOT chosen_seed ORDER BY match",
                {id, game, mode})) {
            const int outcome = std::clamp(row[0].toInt(), 0, static_cast<int>(Outcome::Won));
            found.append({static_cast<Outcome>(outcome), standings::fromText(row[1])});
        }
        return found;
    });
}

void Roster::update(const Player &player)
{
    m_store.call([&](Database &database) { players::update(database, player); });
    refresh();
}

void Roster::remove(PlayerId id)
{
    emit aboutToRemove(id);
    std::vector<SlotLock> locks;
    for (const matches::Summary &save : m_store.call(&matches::unfinished)) {
        if (std::ranges::count(save.people, id, &matches::Part::player) > 0)
            locks.emplace_back(m_store, save.slot);
    }
    m_store.call([&](Database &database) { players::remove(database, id); });
    refresh();
}

ImportReport Roster::importList(const ClassList &list)
{
    ImportReport report =
        m_store.call([&](Database &database) { return importClassList(database, list); });
    refresh();
    return report;
}

void Roster::refresh()
{
    m_sorted.reset();
    m_byId.clear();
    // A guest's values are in no database, and last until the window closes.
    m_values.removeIf([](auto entry) { return !entry.key().startsWith(valueKey(noPlayer, {})); });
    emit playersChanged();
}

} // namespace sobremesa
