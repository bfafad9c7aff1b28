#pragma once

#include "core/storage/lock_file.h"
#include "core/storage/unsaved.h"

namespace sobremesa {

/// What the window should say about its data.
struct StorageHealth {
    QString notSavingBecause; ///< Empty while all is well.
    QString damagedFile;      ///< Where a damaged database was set aside.
    std::optional<QDateTime> offeredBackup;
    bool wasMissing = false; ///< The database was found to have been deleted.
    bool canRestore = false; ///< From a backup, or from what can be read in a damaged database.

    bool operator==(const StorageHealth &) const = default;
};

/// The half of a Store that waits for the disk. It lives on the store's worker thread, and so do
/// its signals.
class Clerk : public QObject
{
    Q_OBJECT

public:
    using Work = Connection::Work;

    Clerk(const DataFolder &folder, WriteQueue &waiting, ValueJoin join, SpareFolder spare);

    /// For any thread.
    [[nodiscard]] StorageHealth health() const;
    [[nodiscard]] const ValueJoin &valueJoin() const { return m_join; }
    void reportSilence(const QString &words);

    /// Stores the writes that are waiting now, up to the first that the disk fails.
    void writeWaiting();
    /// Throws Error. Where there has never been a database, it reads only what is waiting.
    void read(const Work &work);
    /// The same for work that may write, with as much patience as a command has.
    void call(const Work &work);
    void lookForOutsideChanges();
    void backUp();
    void close() { m_connection.close(); }

    /// Where nothing can be saved, no lock is needed, and an old one cannot be cleared away.
    LockHolder take(QLockFile &lock, TakeOver takeOver);

    /// These throw Error.
    void restore();
    void decline();
    void bringIn(const QString &file);

signals:
    void healthChanged();
    void finished(const sobremesa::WriteQueue::Entry &write, bool stored);
    /// Anything that was read before may be out of date.
    void replaced();
    void settingsFound(const QVariantMap &settings);

private:
    void changeHealth(const std::function<void(StorageHealth &)> &change);
    void fail(const StorageError &error);
    void store(const WriteQueue::Entry &write);
    void emptySpareFolder();
    void lookAtOffer();

    Connection m_connection;
    WriteQueue &m_waiting;
    ValueJoin m_join;
    SpareFolder m_spare;
    bool m_hasLookedInSpare = false;
    std::optional<StorageError> m_failure;
    QString m_refusal; ///< Of the last write, if it was itself at fault.

    mutable QMutex m_mutex;
    StorageHealth m_health;
};

} // namespace sobremesa
