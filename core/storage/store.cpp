#include "core/storage/store.h"

#include <QScopeGuard>

#include <chrono>
#include <utility>

namespace sobremesa {

using namespace std::chrono_literals;

Store::Store(DataFolder folder) : m_folder(std::move(folder))
{
    m_worker.moveToThread(&m_thread);
    m_thread.start();
    QMetaObject::invokeMethod(&m_worker, [this] { open(); });

    m_retry.setSingleShot(true);
    m_retry.setInterval(5s);
    connect(&m_retry, &QTimer::timeout, &m_worker, [this] { writeWaiting(); });
    // A classroom's computers are switched off more often than their windows are closed.
    m_backups.start(15min);
    connect(&m_backups, &QTimer::timeout, &m_worker, [this] { backUp(); });
}

Store::~Store()
{
    QMetaObject::invokeMethod(&m_worker, [this] {
        writeWaiting();
        backUp();
        m_database.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

Store::Health Store::health() const
{
    const QMutexLocker lock(&m_mutex);
    return m_health;
}

void Store::changeHealth(const std::function<void(Health &)> &change)
{
    const QMutexLocker lock(&m_mutex);
    const Health before = m_health;
    change(m_health);
    if (m_health != before)
        QMetaObject::invokeMethod(this, &Store::healthChanged, Qt::QueuedConnection);
}

void Store::post(const QString &key, Work write)
{
    const QMutexLocker lock(&m_mutex);
    const auto same = std::ranges::find(m_waiting, key, &Write::key);
    if (same != m_waiting.end())
        same->work = std::move(write);
    else
        m_waiting.push_back({key, std::move(write)});
    if (!std::exchange(m_writeScheduled, true))
        QMetaObject::invokeMethod(&m_worker, [this] { writeWaiting(); });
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
    QMetaObject::invokeMethod(&m_worker, guarded, Qt::BlockingQueuedConnection);
    if (failure)
        std::rethrow_exception(failure);
}

void Store::runAndWait(const Work &work)
{
    onWorker([&] { withDatabase(work); });
}

std::shared_ptr<QLockFile> Store::lockFile(const QString &name)
{
    if (auto held = m_locks.value(name).lock())
        return held;
    // On the worker, which also releases locks, and only once the folder is there.
    std::shared_ptr<QLockFile> file;
    onWorker([&] {
        file = std::make_shared<QLockFile>(m_folder.lockPath(name));
        file->setStaleLockTime(0);
        // Where nothing can be saved, no lock is needed, and an old one cannot be cleared away.
        if (m_isReal && !file->tryLock() && file->error() == QLockFile::LockFailedError)
            file.reset();
    });
    m_locks[name] = file;
    return file;
}

void Store::lookForOutsideChanges()
{
    // Not waited for: this comes with every return to the window.
    QMetaObject::invokeMethod(&m_worker, [this] {
        try {
            withDatabase([this](Database &database) {
                const qint64 version = database.value("PRAGMA data_version").toLongLong();
                if (std::exchange(m_dataVersion, version) != version)
                    QMetaObject::invokeMethod(this, &Store::replaced, Qt::QueuedConnection);
            });
        } catch (const Error &) {
            return; // The next read or write reports it.
        }
    });
}

void Store::rewordHealth()
{
    QMetaObject::invokeMethod(&m_worker, [this] {
        if (m_isReal) {
            writeWaiting();
            return;
        }
        try {
            static_cast<void>(m_folder.open());
        } catch (const StorageError &error) {
            changeHealth([&](Health &health) { health.notSavingBecause = error.message(); });
        }
    });
}

void Store::restoreBackup()
{
    onWorker([this] {
        m_database.reset();
        const auto reopen = qScopeGuard([this] { open(); });
        m_folder.restoreOfferedBackup();
    });
    changeHealth([](Health &health) { health.damagedFile.clear(); });
    emit replaced();
}

void Store::declineBackup()
{
    m_folder.declineOfferedBackup();
    changeHealth([](Health &health) {
        health.damagedFile.clear();
        health.offeredBackup.reset();
    });
}

void Store::open()
{
    QString failure;
    m_database.reset();
    try {
        try {
            m_database = m_folder.open();
        } catch (const StorageError &error) {
            if (error.kind() != StorageError::Kind::Damaged)
                throw;
            const QString aside = m_folder.setAsideDamaged();
            changeHealth([&](Health &health) { health.damagedFile = aside; });
            m_database = m_folder.open();
        }
        m_dataVersion = m_database->value("PRAGMA data_version").toLongLong();
    } catch (const StorageError &error) {
        failure = error.message();
    }
    m_isReal = failure.isEmpty();
    changeHealth([&](Health &health) {
        if (!m_isReal || !m_lastWriteFailed)
            health.notSavingBecause = failure;
        health.offeredBackup = m_folder.offeredBackup();
    });
    if (!m_isReal)
        m_database = m_folder.openToRead();
}

void Store::recoverFromDamage()
{
    m_database.reset();
    const auto reopen = qScopeGuard([this] {
        open();
        QMetaObject::invokeMethod(this, &Store::replaced, Qt::QueuedConnection);
    });
    const QString aside = m_folder.setAsideDamaged();
    changeHealth([&](Health &health) { health.damagedFile = aside; });
}

void Store::withDatabase(const Work &work)
{
    if (!m_database) {
        // Nothing can be stored or read, but players and results still last until the end.
        m_database = std::make_unique<Database>(":memory:");
        migrate(*m_database, currentSchema());
    }
    try {
        work(*m_database);
    } catch (const StorageError &error) {
        if (error.kind() != StorageError::Kind::Damaged || !m_isReal)
            throw;
        recoverFromDamage();
        throw;
    }
}

void Store::writeWaiting()
{
    // Only those waiting now, so that a stream of saves cannot keep a reader out.
    QMutexLocker lock(&m_mutex);
    m_writeScheduled = false;
    for (std::size_t left = m_waiting.size(); left > 0 && !m_waiting.empty(); --left) {
        Write write = std::move(m_waiting.front());
        m_waiting.pop_front();
        lock.unlock();
        const bool stored = attempt(write);
        lock.relock();
        if (!stored) {
            if (const auto newer = std::ranges::find(m_waiting, write.key, &Write::key);
                newer != m_waiting.end()) {
                write = std::move(*newer);
                m_waiting.erase(newer);
            }
            m_waiting.push_front(std::move(write));
            QMetaObject::invokeMethod(&m_retry, qOverload<>(&QTimer::start));
            return;
        }
    }
}

bool Store::attempt(const Write &write)
{
    try {
        // A new connection finds the file again if another program has replaced it.
        if (m_lastWriteFailed)
            open();
        withDatabase(write.work);
    } catch (const Error &error) {
        if (m_isReal)
            changeHealth([&](Health &health) { health.notSavingBecause = error.message(); });
        // A write that is itself at fault would never work, and must not hold up the rest.
        const auto *storage = dynamic_cast<const StorageError *>(&error);
        m_lastWriteFailed = storage != nullptr && storage->kind() != StorageError::Kind::Misuse;
        return !m_lastWriteFailed;
    }
    m_lastWriteFailed = false;
    if (m_isReal) {
        changeHealth([](Health &health) { health.notSavingBecause.clear(); });
        QMetaObject::invokeMethod(this, [this, key = write.key] { emit written(key); });
    }
    return true;
}

void Store::backUp()
{
    try {
        if (m_isReal)
            withDatabase([this](Database &database) { m_folder.backUp(database); });
    } catch (const Error &) {
        return; // The earlier backups stay, and the next write reports a full disk.
    }
}

} // namespace sobremesa
