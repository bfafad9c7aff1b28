#include "core/storage/mirror.h"

#include "core/storage/players.h"
#include "core/storage/store.h"
#include "core/text/names.h"

namespace sobremesa {
namespace {

constexpr int savesHeldWhole = 50;

QList<matches::Counted> resultsOn(const Contents::Board &board, Database &database)
{
    return matches::countedResults(database, get<0>(board), get<1>(board), get<2>(board));
}

Contents readContents(Database &database, const QList<Contents::Board> &boards)
{
    Contents contents;
    for (const Player &player : players::unsorted(database))
        contents.put(player);
    contents.groups = groups::all(database);
    for (const QVariantList &row : database.rows("SELECT id, became FROM merged_players"))
        contents.mergedPlayers.insert(row[0].toLongLong(), row[1].toLongLong());
    database.forEach(
        "SELECT player, key, value FROM player_values", {}, [&](const QVariantList &row) {
            contents.values[row[0].toLongLong()][row[1].toString()] = row[2].toString();
        });
    for (const matches::Summary &summary : matches::unfinished(database)) {
        Contents::Save &save = contents.saves.emplace_back(Contents::Save{summary});
        if (contents.saves.size() <= savesHeldWhole)
            save.bytes =
                database.value("SELECT record FROM saves WHERE id = ?", {summary.id}).toByteArray();
    }
    for (const Contents::Board &board : boards)
        contents.results[board] = resultsOn(board, database);
    return contents;
}

} // namespace

std::optional<Player> Contents::named(const QString &name) const
{
    const auto found = idsByName.find(nameKey(name));
    return found == idsByName.end() ? std::nullopt : std::optional(players.value(*found));
}

PlayerId Contents::idOf(const Player &player) const
{
    return players.contains(player.id) ? player.id
                                       : idsByName.value(sobremesa::players::keyOf(player),
                                                         mergedPlayers.value(player.id, player.id));
}

void Contents::put(const Player &player)
{
    const QString key = sobremesa::players::keyOf(player);
    if (idsByName.value(key, player.id) != player.id)
        return;
    if (const auto old = players.constFind(player.id); old != players.cend())
        idsByName.remove(sobremesa::players::keyOf(*old));
    players.insert(player.id, player);
    idsByName.insert(key, player.id);
}

void Contents::remove(PlayerId id)
{
    if (players.contains(id))
        idsByName.remove(sobremesa::players::keyOf(players.take(id)));
    values.remove(id);
    saves.removeIf([&](const Save &save) { return save.summary.has(id); });
}

Mirror::Mirror(Store &store) : m_store(store)
{
    connect(&store, &Store::replaced, this, &Mirror::reload);
    reload();
}

bool Mirror::isWaiting(const QString &key) const
{
    return std::ranges::count(m_waiting, key, &Overlay::key) > 0;
}

std::optional<Player> Mirror::player(PlayerId id) const
{
    const bool isGone = !m_contents.players.contains(id) && m_gone.contains(id);
    const auto found = m_contents.players.find(
        m_contents.mergedPlayers.value(id, isGone ? m_contents.idOf(m_gone[id]) : id));
    return found == m_contents.players.end() ? std::nullopt : std::optional(*found);
}

std::optional<Player> Mirror::lastKnown(PlayerId id) const
{
    const auto present = player(id);
    return present || !m_gone.contains(id) ? present : std::optional(m_gone[id]);
}

QList<matches::Counted> Mirror::results(const Contents::Board &board)
{
    if (m_contents.results.try_emplace(board).second) {
        showWaiting(m_contents);
        m_store.fetch(
            this, [board](Database &database) { return resultsOn(board, database); },
            [this, board](const QList<matches::Counted> &read) {
                m_contents.results[board] = read;
                showWaiting(m_contents);
                emit resultsRead();
            });
    }
    return m_contents.results[board];
}

void Mirror::change(Change change)
{
    const qint64 number = ++m_changes;
    const QString key = change.key.isEmpty() ? QString("change %1").arg(number) : change.key;
    const auto wasAsSaid = std::make_shared<std::atomic<bool>>(true);
    const auto work = [store = std::move(change.store), wasAsSaid](Database &database) {
        database.transaction([&] { *wasAsSaid = store(database); });
    };
    // Readings and this come back in the order in which they were done, so no reading that lacks
    // the change can arrive once it has been taken off the list.
    const auto done = [this, number, wasAsSaid, subject = change.subject](bool stored) {
        m_waiting.removeIf([&](const Overlay &overlay) { return overlay.number == number; });
        if (!stored || !*wasAsSaid)
            reload();
        if (subject == Write::Subject::Result)
            emit resultStored();
    };
    if (!m_store.post({key, work, change.subject, std::move(change.lock), done}))
        return;
    change.show(m_contents);
    const auto same = std::ranges::find(m_waiting, key, &Overlay::key);
    (same != m_waiting.end() ? *same : m_waiting.emplace_back()) = {key, number, change.show};
    if (change.key.isEmpty() || change.subject != Write::Subject::Players)
        emit savesChanged();
}

void Mirror::showWaiting(Contents &contents) const
{
    for (const Overlay &overlay : m_waiting)
        overlay.show(contents);
}

void Mirror::reload()
{
    m_mustReadAgain = m_isReading;
    if (std::exchange(m_isReading, true))
        return;
    QList<Contents::Board> boards;
    for (const auto &entry : m_contents.results)
        boards.append(entry.first);
    const auto next = [this] {
        m_isReading = false;
        if (m_mustReadAgain)
            reload();
    };
    // After a failure, the store says replaced() once it is well again.
    m_store.fetch(
        this, [boards](Database &database) { return readContents(database, boards); },
        [this, next](Contents read) {
            next();
            take(std::move(read));
        },
        [next](const Error & /*error*/) { next(); });
}

void Mirror::take(Contents read)
{
    // Those asked for meanwhile have a reading of their own.
    read.results.insert(m_contents.results.begin(), m_contents.results.end());
    showWaiting(read);
    const Contents old = std::exchange(m_contents, std::move(read));
    m_isLoaded = true;
    QList<std::pair<PlayerId, PlayerId>> found;
    for (const Player &before : old.players) {
        if (m_contents.players.contains(before.id))
            continue;
        m_gone.insert(before.id, before);
        if (const auto namesake = player(before.id))
            found.append({before.id, namesake->id});
    }
    if (old.players != m_contents.players || old.values != m_contents.values ||
        old.groups != m_contents.groups)
        emit playersRead();
    for (const auto &[added, namesake] : found)
        emit playerFound(added, namesake);
    if (old.results != m_contents.results)
        emit resultsRead();
    emit savesChanged();
}

} // namespace sobremesa
