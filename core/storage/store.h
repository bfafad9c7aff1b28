#pragma once

#include "core/storage/data_folder.h"

#include <QHash>
#include <QLockFile>
#include <QMutex>
#include <QThread>
#include <QTimer>

#include <deque>

namespace sobremesa {

/// The window's way to the database. The connection lives on a thread of its own, and whatever
/// goes wrong there, play can go on.
class Store : public QObject
{
    Q_OBJECT

public:
    using Work = std::function<void(Database &)>;

    struct Health {
        QString notSavingBecause; ///< Empty while all is well.
        QString damagedFile;      ///< Where a damaged database was set aside.
        std::optional<QDateTime> offeredBackup;

        bool operator==(const Health &) const = default;
    };

    explicit Store(DataFolder folder);
    /// Waits for what was posted, and makes the day's backup.
    ~Store() override;
    Q_DISABLE_COPY_MOVE(Store)

    [[nodiscard]] const DataFolder &folder() const { return m_folder; }
    [[nodiscard]] Health health() const;

    /// Returns at once. Writes keep their order, and one that the disk fails is tried again.
    /// A write that is still waiting is replaced by a later one with the same key.
    void post(const QString &key, Work write);

    /// Waits for the posted writes and for this work. Throws Error.
    template <typename Function>
    auto call(const Function &function)
    {
        using Value = std::invoke_result_t<Function, Database &>;
        if constexpr (std::is_void_v<Value>) {
            runAndWait(function);
        } else {
            Value value{};
            runAndWait([&](Database &database) { value = function(database); });
            return value;
        }
    }

    /// For lists, which are better empty than in the way. A failure shows in health().
    template <typename Function>
    auto read(const Function &function) -> std::invoke_result_t<Function, Database &>
    {
        try {
            return call(function);
        } catch (const Error &) {
            return {};
        }
    }

    /// Held until its last holder in this window lets go. Null if another window has it.
    std::shared_ptr<QLockFile> lockFile(const QString &name);

    /// Emits replaced() if another program has written since the last look.
    void lookForOutsideChanges();

    /// Meets a standing failure again, so that its cause is worded in a new language.
    void rewordHealth();

    /// Throws Error.
    void restoreBackup();
    void declineBackup();

signals:
    void healthChanged();
    /// A posted write is safely on the disk.
    void written(const QString &key);
    /// Anything that was read before may be out of date.
    void replaced();

private:
    struct Write {
        QString key;
        Work work;
    };

    void runAndWait(const Work &work);
    void onWorker(const std::function<void()> &job);
    void changeHealth(const std::function<void(Health &)> &change);

    // These run on the worker.
    void open();
    void recoverFromDamage();
    void withDatabase(const Work &work);
    void writeWaiting();
    /// False if it should be tried again.
    bool attempt(const Write &write);
    void backUp();

    DataFolder m_folder;
    QThread m_thread;
    QObject m_worker;
    QTimer m_retry;
    QTimer m_backups;
    QHash<QString, std::weak_ptr<QLockFile>> m_locks;

    std::unique_ptr<Database> m_database;
    bool m_isReal = false; ///< False for a read-only or in-memory stand-in.
    bool m_lastWriteFailed = false;
    qint64 m_dataVersion = 0;

    mutable QMutex m_mutex; ///< Guards the three below.
    std::deque<Write> m_waiting;
    bool m_writeScheduled = false;
    Health m_health;
};

} // namespace sobremesa
