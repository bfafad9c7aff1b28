#pragma once

#include "core/match/match.h"
#include "core/storage/matches.h"
#include "core/storage/store.h"

#include <QLockFile>

namespace sobremesa {

/// While it lives, no other window opens or replaces the match of that id, or any in that slot.
/// The lock of a program that has died is taken over.
class SlotLock
{
    Q_DECLARE_TR_FUNCTIONS(SlotLock)

public:
    /// Throws Error if another window has it.
    /// It waits for the disk to find out.
    SlotLock(Store &store, QString slot);
    /// With one of the store's locks, which is taken already or will be with the first write.
    SlotLock(QString slot, std::shared_ptr<QLockFile> file)
        : m_slot(std::move(slot)), m_file(std::move(file))
    {}

    static QString reasonForRefusing();

    [[nodiscard]] const QString &slot() const { return m_slot; }
    [[nodiscard]] const std::shared_ptr<QLockFile> &file() const { return m_file; }

private:
    QString m_slot;
    std::shared_ptr<QLockFile> m_file;
};

/// Owns a match in play, and stores it at each of its checkpoints.
class MatchKeeper : public QObject
{
    Q_OBJECT

public:
    MatchKeeper(Store &store, std::unique_ptr<Match> match, SlotLock lock);
    ~MatchKeeper() override;
    Q_DISABLE_COPY_MOVE(MatchKeeper)

    [[nodiscard]] Match &match() const { return *m_match; }

    /// Stores the moves since the last checkpoint, as on a pause.
    void save();

private:
    void post();

    Store &m_store;
    std::unique_ptr<Match> m_match;
    std::optional<SlotLock> m_lock;
    int m_savedMoves = 0;
};

} // namespace sobremesa
