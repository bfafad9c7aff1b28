#include "core/storage/clerk.h"

#include <QScopeGuard>

namespace sobremesa {
namespace {

/// Short, since everything else waits behind it, and what fails is tried again anyway.
constexpr std::chrono::milliseconds clerksPatience{500};

} // namespace

Clerk::Clerk(const DataFolder &folder, WriteQueue &waiting, ValueJoin join, SpareFolder spare)
    : m_connection(folder,
                   [this](const QString &aside) {
                       changeHealth([&](StorageHealth &health) {
                           health.damagedFile = aside;
                           health.wasMissing = aside.isEmpty();
                       });
                       emit replaced();
                       lookAtOffer();
                   }),
      m_waiting(waiting),
      m_join(std::move(join)),
      m_spare(std::move(spare))
{
    m_connection.setPatience(clerksPatience);
}

StorageHealth Clerk::health() const
{
    const QMutexLocker lock(&m_mutex);
    return m_health;
}

void Clerk::changeHealth(const std::function<void(StorageHealth &)> &change)
{
    QMutexLocker lock(&m_mutex);
    const StorageHealth before = m_health;
    change(m_health);
    const bool differs = m_health != before;
    lock.unlock();
    if (differs)
        emit healthChanged();
}

void Clerk::reportSilence(const QString &words)
{
    changeHealth([&](StorageHealth &health) {
        if (health.notSavingBecause.isEmpty())
            health.notSavingBecause = words;
    });
}

void Clerk::fail(const StorageError &error)
{
    m_failure = error;
    changeHealth([&](StorageHealth &health) { health.notSavingBecause = error.message(); });
}

void Clerk::lookAtOffer()
{
    const bool canRestore = m_connection.folder().hasOffer();
    const auto backup = canRestore ? m_connection.folder().offeredBackup() : std::nullopt;
    changeHealth([&](StorageHealth &health) {
        // Once it has been answered, here or in another window, there is no more to say.
        if (health.canRestore && !canRestore)
            health = {.notSavingBecause = health.notSavingBecause};
        health.canRestore = canRestore;
        health.offeredBackup = backup;
    });
}

void Clerk::writeWaiting()
{
    try {
        m_connection.write([](Database & /*database*/) {});
        emptySpareFolder();
        // Only those waiting now, so that a stream of saves cannot keep a reader out.
        for (const WriteQueue::Entry &write : m_waiting.entries())
            store(write);
        if (m_failure) {
            lookAtOffer();
            m_failure.reset();
            emit replaced();
        }
        changeHealth([&](StorageHealth &health) { health.notSavingBecause = m_refusal; });
    } catch (const StorageError &error) {
        fail(error);
    }
}

void Clerk::store(const WriteQueue::Entry &write)
{
    if (write->lock)
        acquire(*write->lock);
    try {
        m_connection.write(write->work);
        m_refusal.clear();
    } catch (const Error &error) {
        // A write that is itself at fault would never work, and must not hold up the rest.
        const auto *storage = dynamic_cast<const StorageError *>(&error);
        if (storage != nullptr && storage->kind() != StorageError::Kind::Misuse)
            throw;
        m_refusal = error.message();
    }
    m_waiting.remove(write);
    emit finished(write, m_refusal.isEmpty());
}

void Clerk::emptySpareFolder()
{
    if (m_hasLookedInSpare)
        return;
    lookAtOffer();
    m_hasLookedInSpare = true;
    for (const QString &file : m_spare.files()) {
        try {
            bringIn(file);
            QFile::remove(file);
        } catch (const Error &) {
            continue; // It stays for the next start, and must hold up no write meanwhile.
        }
    }
}

void Clerk::read(const Work &work)
{
    try {
        m_connection.read(work);
    } catch (const StorageError &error) {
        if (error.kind() == StorageError::Kind::Misuse)
            throw;
        fail(error);
        if (error.isBusy() || m_connection.hasHadDatabase())
            throw;
        const auto standIn = Unsaved(m_waiting.entries()).asDatabase();
        standIn->run("PRAGMA query_only = ON");
        work(*standIn);
    }
}

void Clerk::call(const Work &work)
{
    m_connection.setPatience(Database::usualPatience);
    const auto undo = qScopeGuard([this] { m_connection.setPatience(clerksPatience); });
    if (m_failure && m_failure->isBusy())
        writeWaiting();
    read([&](Database &database) {
        const QVariant before = database.value("SELECT total_changes()");
        work(database);
        if (database.value("SELECT total_changes()") != before)
            emit replaced();
    });
}

void Clerk::lookForOutsideChanges()
{
    try {
        bool hasChanged = false;
        read([&](Database & /*database*/) { hasChanged = m_connection.takeChange(); });
        if (hasChanged)
            emit replaced();
        lookAtOffer();
    } catch (const Error &) {
        return; // The health says so, or the next write will.
    }
}

void Clerk::backUp()
{
    try {
        m_connection.write([this](Database &database) { m_connection.folder().backUp(database); });
        lookAtOffer();
    } catch (const Error &) {
        return; // The earlier backups stay, and the next write reports a full disk.
    }
}

LockHolder Clerk::take(QLockFile &lock, TakeOver takeOver)
{
    const bool canNeverSave = m_failure && !m_failure->isBusy() && !m_connection.hasHadDatabase();
    if (canNeverSave || !QFileInfo(m_connection.folder().path()).isWritable())
        return {};
    return acquire(lock, takeOver);
}

void Clerk::restore()
{
    writeWaiting();
    m_connection.close();
    const auto tell = qScopeGuard([this] { emit replaced(); });
    m_connection.folder().restoreOfferedBackup(m_join);
    lookAtOffer();
    backUp();
}

void Clerk::decline()
{
    m_connection.folder().declineOfferedBackup();
    changeHealth(
        [](StorageHealth &health) { health = {.notSavingBecause = health.notSavingBecause}; });
}

void Clerk::bringIn(const QString &file)
{
    const QVariantMap settings = m_connection.folder().bringIn(file, m_join);
    emit replaced();
    if (!settings.isEmpty())
        emit settingsFound(settings);
}

} // namespace sobremesa
