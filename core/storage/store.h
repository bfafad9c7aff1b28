#pragma once

#include "core/storage/clerk.h"

#include <QHash>
#include <QLockFile>
#include <QMutex>
#include <QPointer>
#include <QThread>
#include <QTimer>

#include <deque>

namespace sobremesa {

class Mirror;

/// The window's way to the database. Whatever touches the disk happens on a thread of its own, and
/// whatever goes wrong there, play can go on: a write waits for as long as it has to.
class Store : public QObject
{
    Q_OBJECT

public:
    using Work = Connection::Work;
    using Health = StorageHealth;
    using Failed = std::function<void(const Error &)>;

    struct Options {
        ValueJoin join = joinValuesOf({});
        /// Where to leave what is still waiting at the end, and to look for it at the start.
        QString spareFolder;
    };

    explicit Store(DataFolder folder);
    Store(DataFolder folder, const Options &options);
    /// Waits for what was posted, and makes the day's backup.
    ~Store() override;
    Q_DISABLE_COPY_MOVE(Store)

    [[nodiscard]] const DataFolder &folder() const { return m_folder; }
    [[nodiscard]] Health health() const { return m_clerk->health(); }
    [[nodiscard]] const ValueJoin &valueJoin() const { return m_clerk->valueJoin(); }
    /// The players and the saves, in memory.
    [[nodiscard]] Mirror &mirror();

    // None of these waits. An answer comes later on this thread, unless its context has gone.

    /// Writes keep their order, and one that the disk fails is tried again until it works.
    /// A write that is still waiting is replaced by a later one with the same key.
    void post(const QString &key, Work write);
    /// False if it was dropped, since a result with its key is waiting.
    bool post(Write write);

    /// With a deadline, a request fails if the disk is slower than someone would wait for.
    enum class Deadline : std::uint8_t { None, Soon };

    /// Reads once the writes posted so far have been tried.
    template <typename Function, typename Then>
    void fetch(const QObject *context, Function function, const Then &then,
               const Failed &failed = {}, Deadline deadline = Deadline::None)
    {
        auto value = std::make_shared<std::invoke_result_t<Function, Database &>>();
        ask(
            context,
            [=](Clerk &clerk) {
                clerk.read([&](Database &database) { *value = function(database); });
            },
            [=] { then(std::move(*value)); }, failed, deadline);
    }

    /// The same for any of the clerk's jobs.
    void ask(const QObject *context, std::function<void(Clerk &)> job, std::function<void()> then,
             Failed failed, Deadline deadline = Deadline::None);

    /// This window's one lock of that name. It is taken by the clerk, or with a write.
    std::shared_ptr<QLockFile> lockToTake(const QString &name);

    [[nodiscard]] Unsaved unsaved(const QVariantMap &settings = {}) const;
    /// Gives up what is waiting, once it has been saved elsewhere or is not wanted.
    void dropUnsaved() { m_waiting.clear(); }

    /// Emits replaced() if another program has written since the last look.
    void lookForOutsideChanges();

    /// Tries again at once, so that a standing failure is also worded in a new language.
    void rewordHealth();

    /// Whether every job has been done and answered. Writes may still be waiting for a retry.
    [[nodiscard]] bool isIdle() const { return m_unanswered == 0; }

    // These wait for the disk, so a window uses them only as it ends.

    /// Stores what is waiting and makes the day's backup. False if the time runs out.
    bool putAway(QDeadlineTimer deadline);
    /// Moves what is still waiting to the spare folder, if there is one. Throws Error.
    void leaveInSpareFolder(const QVariantMap &settings = {});

    /// Delivers every answer that is due.
    void waitUntilIdle();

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

    /// Throws Error.
    void restoreBackup();
    void declineBackup();

signals:
    void healthChanged();
    /// A posted write is safely on the disk.
    void written(const QString &key);
    /// Anything that was read before may be out of date.
    void replaced();
    /// Settings that could not be stored once have come back with a file.
    void settingsFound(const QVariantMap &settings);

private:
    void runAndWait(const Work &work);
    void onWorker(const std::function<void()> &job);
    void writeSoon();
    void checkUp();

    DataFolder m_folder;
    SpareFolder m_spare;
    WriteQueue m_waiting;
    QThread m_thread;
    std::shared_ptr<Clerk> m_clerk;
    std::unique_ptr<Mirror> m_mirror;
    QTimer m_checkUp;
    QTimer m_backups;
    QHash<QString, std::weak_ptr<QLockFile>> m_locks;
    int m_unanswered = 0;
    std::atomic<bool> m_writeScheduled = false;
    /// Whether the clerk has finished anything since the last check-up.
    std::atomic<bool> m_heardFromClerk = true;
};

} // namespace sobremesa
