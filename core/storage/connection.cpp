#include "core/storage/connection.h"

#include <sys/stat.h>

namespace sobremesa {
namespace {

/// Which file bears that name now. Windows lets no open database be renamed or deleted.
std::pair<quint64, quint64> identityOf([[maybe_unused]] const QString &path)
{
#ifndef Q_OS_WIN
    struct stat file {
    };
    if (::stat(QFile::encodeName(path).constData(), &file) == 0)
        return {file.st_dev, file.st_ino};
#endif
    return {};
}

qint64 dataVersionOf(Database &database)
{
    return database.value("PRAGMA data_version").toLongLong();
}

} // namespace

Connection::Connection(DataFolder folder, LossHandler onLoss)
    : m_folder(std::move(folder)), m_onLoss(std::move(onLoss))
{}

void Connection::setPatience(std::chrono::milliseconds patience)
{
    m_folder.setPatience(patience);
    if (std::exchange(m_patience, patience) != patience && m_database)
        m_database->run(QString("PRAGMA busy_timeout = %1").arg(patience.count()));
}

void Connection::close()
{
    m_database.reset();
    m_dataVersion.reset();
}

Database &Connection::open()
{
    if (m_database && identityOf(m_folder.databasePath()) != m_identity) {
        if (m_folder.offerDeleted(*m_database))
            m_onLoss({});
        close();
    }
    if (!m_database) {
        // Also of one that is locked or cannot be migrated, and so has never been open.
        if (QFile::exists(m_folder.databasePath()))
            m_folder.expectToExist();
        m_database = m_folder.open();
        m_identity = identityOf(m_folder.databasePath());
        m_folder.expectToExist();
        if (!std::exchange(m_hasHadDatabase, true))
            m_dataVersion = dataVersionOf(*m_database);
    }
    return *m_database;
}

void Connection::attempt(const Work &work)
{
    try {
        work(open());
    } catch (const StorageError &) {
        close();
        throw;
    }
}

void Connection::write(const Work &work)
{
    try {
        attempt(work);
        return;
    } catch (const StorageError &error) {
        if (!error.mayBeDamage())
            throw;
    }
    if (const auto aside = m_folder.setAsideIfDamaged())
        m_onLoss(*aside);
    try {
        attempt(work);
    } catch (const StorageError &error) {
        // The file has just been found sound, or is new.
        if (error.kind() == StorageError::Kind::Damaged)
            throw StorageError::diskFailure();
        throw;
    }
}

void Connection::read(const Work &work)
{
    bool hasBegun = false;
    try {
        write([&](Database &database) {
            hasBegun = true;
            work(database);
        });
    } catch (const StorageError &error) {
        const auto readable = hasBegun || error.isBusy() ? nullptr : m_folder.openToRead();
        if (!readable)
            throw;
        m_hasHadDatabase = true;
        work(*readable);
    }
}

bool Connection::takeChange()
{
    if (!m_database)
        return false;
    const qint64 version = dataVersionOf(*m_database);
    return std::exchange(m_dataVersion, version) != version;
}

} // namespace sobremesa
