#pragma once

#include "core/storage/matches.h"
#include "core/storage/store.h"

namespace sobremesa {

/// The unfinished matches of a store, for a window: nothing here waits for the disk.
class Saves
{
public:
    explicit Saves(Store &store) : m_store(store) {}

    /// The latest first, as they will be once everything is stored.
    [[nodiscard]] QList<matches::Summary> all() const;
    [[nodiscard]] QList<matches::Summary> ofPlayer(PlayerId player) const;

    /// As matches::store() and matches::abandon(). The write holds the lock, so that no other
    /// window can read the match before it is done.
    void keep(const Record &record, const QString &mode, std::shared_ptr<QLockFile> lock,
              bool hasPersonMoved = true) const;
    void abandon(const matches::Summary &save, std::shared_ptr<QLockFile> lock) const;

    /// The record to go on from, which is the one in memory while the disk cannot give a better.
    void load(const QObject *context, const QString &id,
              const std::function<void(const Record &)> &then, const Store::Failed &failed) const;

    using Locks = QList<std::shared_ptr<QLockFile>>;
    /// A window holds the first, which is the match's own. A program that follows the released
    /// SlotLock holds the second, for all the matches of those people.
    static QStringList lockNames(const matches::Summary &save) { return {save.id, save.slot}; }
    /// Takes the locks of those saves, or says who has one. A disk that does not answer stops no
    /// play: the locks are then taken with the first write.
    void lock(const QObject *context, const QList<matches::Summary> &saves, TakeOver takeOver,
              const std::function<void(const LockHolder &, const Locks &)> &then) const;

private:
    [[nodiscard]] std::optional<Record> recordInMemory(const QString &id) const;

    Store &m_store;
};

} // namespace sobremesa
