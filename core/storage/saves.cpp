#include "core/storage/saves.h"

#include "core/match/record_json.h"
#include "core/storage/mirror.h"
#include "core/storage/players.h"

namespace sobremesa {
namespace {

void showEnded(Contents &contents, const matches::Summary &match)
{
    for (const matches::Part &part : match.people) {
        const auto board = contents.results.find(
            {contents.idOf({part.player, part.name}), match.game, match.mode});
        if (match.ranks(part) && board != contents.results.end() &&
            std::ranges::count(board->second, match.id, &matches::Counted::match) == 0)
            board->second.append({match.id, part.result});
    }
}

void removeSave(Contents &contents, const QString &id)
{
    contents.saves.removeIf([&](const Contents::Save &save) { return save.summary.id == id; });
}

/// Stores the match, with its people too where the database lacks them.
std::function<bool(Database &)> storing(const Mirror &mirror, const Record &record,
                                        const matches::Summary &summary)
{
    QList<Player> people;
    for (const matches::Part &part : summary.people) {
        if (const auto player = mirror.lastKnown(part.player))
            people.append(*player);
    }
    return [=](Database &database) {
        bool wereThere = true;
        for (const Player &player : people) {
            if (!players::exists(database, player.id)) {
                wereThere = false;
                players::ensurePlayer(database, player);
            }
        }
        return matches::storeAs(database, record, summary) && wereThere;
    };
}

} // namespace

QList<matches::Summary> Saves::all() const
{
    const Mirror &mirror = m_store.mirror();
    QList<matches::Summary> found;
    for (const Contents::Save &save : mirror.contents().saves) {
        for (matches::Part &part : found.emplace_back(save.summary).people) {
            if (const auto player = mirror.player(part.player)) {
                part.player = player->id;
                part.name = player->name;
            }
        }
    }
    return found;
}

QList<matches::Summary> Saves::ofPlayer(PlayerId player) const
{
    QList<matches::Summary> found = all();
    found.removeIf([&](const matches::Summary &save) { return !save.has(player); });
    return found;
}

void Saves::keep(const Record &record, const QString &mode, std::shared_ptr<QLockFile> lock,
                 bool hasPersonMoved) const
{
    matches::Summary summary = matches::summaryOf(record, mode, QDateTime::currentDateTime());
    if (!hasPersonMoved)
        summary.moves = 0;
    const auto show = [=](Contents &contents) {
        removeSave(contents, summary.id);
        if (record.result)
            showEnded(contents, summary);
        else
            contents.saves.prepend({summary, record});
    };
    m_store.mirror().change({record.id,
                             record.result ? Write::Subject::Result : Write::Subject::Save, show,
                             storing(m_store.mirror(), record, summary), std::move(lock)});
}

void Saves::abandon(const matches::Summary &save, std::shared_ptr<QLockFile> lock) const
{
    // It takes the place of a save that may be waiting, so it stores that first.
    std::function<bool(Database &)> storeFirst;
    matches::Summary latest = save;
    for (const Contents::Save &held : m_store.mirror().contents().saves) {
        if (held.summary.id != save.id)
            continue;
        latest = held.summary;
        if (const auto record = recordInMemory(save.id))
            storeFirst = storing(m_store.mirror(), *record, latest);
    }
    const auto show = [latest](Contents &contents) {
        removeSave(contents, latest.id);
        if (latest.moves > 0)
            showEnded(contents, latest);
    };
    const auto store = [storeFirst, id = save.id](Database &database) {
        const bool wasAsSaid = !storeFirst || storeFirst(database);
        matches::abandon(database, id);
        return wasAsSaid;
    };
    m_store.mirror().change({save.id, Write::Subject::Result, show, store, std::move(lock)});
}

std::optional<Record> Saves::recordInMemory(const QString &id) const
{
    const QList<Contents::Save> &saves = m_store.mirror().contents().saves;
    for (qsizetype index = 0; index < saves.size(); ++index) {
        const Contents::Save &save = saves[index];
        if (save.summary.id != id || (!save.record && save.bytes.isEmpty()))
            continue;
        try {
            return matches::withPeople(save.record ? *save.record : readRecord(save.bytes),
                                       all()[index]);
        } catch (const Error &) {
            break;
        }
    }
    return std::nullopt;
}

void Saves::load(const QObject *context, const QString &id,
                 const std::function<void(const Record &)> &then, const Store::Failed &failed) const
{
    // What is still waiting is later than anything on the disk.
    const auto useWaiting = [*this, id, then, failed] {
        if (!m_store.mirror().isWaiting(id))
            return false;
        if (const auto record = recordInMemory(id))
            then(*record);
        else
            failed(Error(Database::tr("That match has ended already.")));
        return true;
    };
    if (useWaiting())
        return;
    m_store.fetch(
        context, [id](Database &database) { return matches::loadUnfinished(database, id); },
        [=](const Record &stored) {
            if (!useWaiting())
                then(stored);
        },
        [*this, id, then, failed](const Error &error) {
            const bool isDisksFault = dynamic_cast<const StorageError *>(&error) != nullptr;
            if (const auto record = isDisksFault ? recordInMemory(id) : std::nullopt) {
                then(*record);
                return;
            }
            m_store.mirror().reload();
            failed(error);
        },
        Store::Deadline::Soon);
}

void Saves::lock(const QObject *context, const QList<matches::Summary> &saves, TakeOver takeOver,
                 const std::function<void(const LockHolder &, const Locks &)> &then) const
{
    Locks locks;
    for (const matches::Summary &save : saves) {
        for (const QString &name : lockNames(save))
            locks.append(m_store.lockToTake(name));
    }
    const auto holder = std::make_shared<LockHolder>();
    m_store.ask(
        context,
        [=](Clerk &clerk) {
            for (const auto &lock : locks) {
                if (holder->kind == LockHolder::Kind::Nobody)
                    *holder = clerk.take(*lock, takeOver);
            }
        },
        [=] { then(*holder, locks); }, [=](const Error & /*error*/) { then({}, locks); },
        Store::Deadline::Soon);
}

} // namespace sobremesa
