#include "core/storage/store.h"

#include "core/storage/mirror.h"

#include <QSemaphore>

#include <chrono>
#include <utility>

namespace sobremesa {

using namespace std::chrono_literals;

Store::Store(DataFolder folder) : Store(std::move(folder), Options()) {}

Store::Store(DataFolder folder, const Options &options)
    : m_folder(std::move(folder)),
      m_spare(options.spareFolder, m_folder),
      m_clerk(std::make_shared<Clerk>(m_folder, m_waiting, options.join, m_spare))
{
    const Clerk *clerk = m_clerk.get();
    connect(clerk, &Clerk::healthChanged, this, &Store::healthChanged, Qt::QueuedConnection);
    connect(clerk, &Clerk::replaced, this, &Store::replaced);
    connect(clerk, &Clerk::settingsFound, this, &Store::settingsFound);
    connect(clerk, &Clerk::finished, clerk, [this](const WriteQueue::Entry &write, bool stored) {
        m_heardFromClerk = true;
        QMetaObject::invokeMethod(this, [this, key = write->key, done = write->done, stored] {
            if (done)
                done(stored);
            if (stored)
                emit written(key);
        });
    });
    m_clerk->moveToThread(&m_thread);
    m_thread.start();

    m_checkUp.setInterval(2s);
    connect(&m_checkUp, &QTimer::timeout, this, &Store::checkUp);
    // A classroom's computers are switched off more often than their windows are closed.
    m_backups.start(15min);
    connect(&m_backups, &QTimer::timeout, clerk, &Clerk::backUp);
    writeSoon();
}

Store::~Store()
{
    putAway(QDeadlineTimer::Forever);
    try {
        leaveInSpareFolder();
    } catch (const Error &error) {
        qWarning().noquote() << error.message();
    }
    m_waiting.clear();
    onWorker([this] { m_clerk->close(); });
    m_thread.quit();
    m_thread.wait();
}

Mirror &Store::mirror()
{
    if (!m_mirror)
        m_mirror = std::make_unique<Mirror>(*this);
    return *m_mirror;
}

void Store::post(const QString &key, Work write)
{
    post({.key = key, .work = std::move(write)});
}

bool Store::post(Write write)
{
    const bool isTaken = m_waiting.add(std::move(write));
    writeSoon();
    return isTaken;
}

void Store::writeSoon()
{
    if (m_writeScheduled.exchange(true))
        return;
    const auto write = [this](Clerk &clerk) {
        m_writeScheduled = false;
        clerk.writeWaiting();
    };
    ask(this, write, {}, {});
}

void Store::ask(const QObject *context, std::function<void(Clerk &)> job,
                std::function<void()> then, Failed failed, Deadline deadline)
{
    // Emptied by whichever comes first, the answer or the deadline.
    const auto asker = std::make_shared<std::pair<std::function<void()>, Failed>>(
        std::move(then), std::move(failed));
    const auto answer = [context = QPointer(context), asker](const std::exception_ptr &failure) {
        const auto [onSuccess, onFailure] = std::exchange(*asker, {});
        if (context && !failure && onSuccess)
            onSuccess();
        try {
            if (context && failure && onFailure)
                std::rethrow_exception(failure);
        } catch (const Error &error) {
            onFailure(error);
        }
    };
    if (deadline == Deadline::Soon) {
        QTimer::singleShot(health().notSavingBecause.isEmpty() ? 3s : 500ms, context,
                           [answer] { answer(std::make_exception_ptr(StorageError::silence())); });
    }
    ++m_unanswered;
    if (!m_checkUp.isActive()) {
        m_heardFromClerk = true;
        m_checkUp.start();
    }
    QMetaObject::invokeMethod(m_clerk.get(), [this, job = std::move(job), answer] {
        std::exception_ptr failure;
        try {
            job(*m_clerk);
        } catch (const Error &) {
            failure = std::current_exception();
        }
        m_heardFromClerk = true;
        QMetaObject::invokeMethod(this, [this, answer, failure] {
            --m_unanswered;
            answer(failure);
            if (isIdle() && health().notSavingBecause.isEmpty())
                m_checkUp.stop();
        });
    });
}

/// It runs only while something is unanswered or wrong.
void Store::checkUp()
{
    // A network folder that has gone may not fail a call for minutes.
    if (!m_heardFromClerk.exchange(false) && !isIdle())
        m_clerk->reportSilence(StorageError::silence().message());
    if (!health().notSavingBecause.isEmpty())
        writeSoon();
}

void Store::onWorker(const std::function<void()> &job)
{
    std::exception_ptr failure;
    const auto guarded = [&] {
        try {
            job();
        } catch (...) {
            failure = std::current_exception();
        }
    };
    QMetaObject::invokeMethod(m_clerk.get(), guarded, Qt::BlockingQueuedConnection);
    if (!health().notSavingBecause.isEmpty() && !m_checkUp.isActive())
        m_checkUp.start();
    if (failure)
        std::rethrow_exception(failure);
}

void Store::runAndWait(const Work &work)
{
    onWorker([&] { m_clerk->call(work); });
}

void Store::waitUntilIdle()
{
    do {
        onWorker([] {});
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    } while (!isIdle());
}

std::shared_ptr<QLockFile> Store::lockToTake(const QString &name)
{
    if (auto held = m_locks.value(name).lock())
        return held;
    // Letting go of it removes a file, which is the clerk's work.
    const auto release = [clerk = std::weak_ptr(m_clerk)](QLockFile *file) {
        std::shared_ptr<QLockFile> last(file);
        if (const auto alive = clerk.lock())
            QMetaObject::invokeMethod(alive.get(), [last = std::move(last)] {});
    };
    std::shared_ptr<QLockFile> file(new QLockFile(m_folder.lockPath(name)), release);
    file->setStaleLockTime(0);
    m_locks[name] = file;
    return file;
}

std::shared_ptr<QLockFile> Store::lockFile(const QString &name)
{
    std::shared_ptr<QLockFile> file = m_locks.value(name).lock();
    if (!file) {
        m_locks[name] = file = std::make_shared<QLockFile>(m_folder.lockPath(name));
        file->setStaleLockTime(0);
    }
    LockHolder holder;
    onWorker([&] { holder = m_clerk->take(*file, TakeOver::No); });
    return holder.kind == LockHolder::Kind::Nobody ? file : nullptr;
}

Unsaved Store::unsaved(const QVariantMap &settings) const
{
    return Unsaved(m_waiting.entries(), settings);
}

void Store::lookForOutsideChanges()
{
    // While something is wrong, the check-ups look, and these would only queue up behind them.
    if (health().notSavingBecause.isEmpty())
        ask(this, &Clerk::lookForOutsideChanges, {}, {});
}

void Store::rewordHealth()
{
    writeSoon();
}

bool Store::putAway(QDeadlineTimer deadline)
{
    const auto done = std::make_shared<QSemaphore>();
    QMetaObject::invokeMethod(m_clerk.get(), [clerk = m_clerk.get(), done] {
        clerk->writeWaiting();
        clerk->backUp();
        done->release();
    });
    return done->tryAcquire(1, static_cast<int>(deadline.remainingTime()));
}

void Store::leaveInSpareFolder(const QVariantMap &settings)
{
    m_spare.put(unsaved(settings));
}

void Store::restoreBackup()
{
    onWorker([this] { m_clerk->restore(); });
    waitUntilIdle();
}

void Store::declineBackup()
{
    try {
        onWorker([this] { m_clerk->decline(); });
    } catch (const Error &) {
        return; // The offer stands.
    }
}

} // namespace sobremesa
