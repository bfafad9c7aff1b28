#include "core/storage/data_folder.h"

#include "core/storage/examination.h"
#include "core/storage/lock_file.h"
#include "core/storage/restoring.h"
#include "core/text/files.h"
#include "core/text/output_file.h"

#include <QCryptographicHash>
#include <QStandardPaths>

namespace sobremesa {
namespace {

/// An empty file with this after a damaged database's name says that it is on offer.
constexpr QLatin1String offerMark(".offered");

[[noreturn]] void failToWrite(const QString &path)
{
    throw StorageError(
        StorageError::Kind::Unavailable,
        DataFolder::tr("“%1” cannot be written to.").arg(QDir::toNativeSeparators(path)));
}

/// A file that cannot be written is the folder's failure, and worth trying again.
void asStorageWork(const std::function<void()> &work)
{
    try {
        work();
    } catch (const StorageError &) {
        throw;
    } catch (const Error &error) {
        throw StorageError(StorageError::Kind::Unavailable, error.message());
    }
}

/// A program that was killed may have left some.
void removeOldDrafts(const QString &folder)
{
    const QDateTime anHourAgo = QDateTime::currentDateTime().addSecs(-3600);
    for (const QFileInfo &draft :
         QDir(folder).entryInfoList({".sobremesa-*.part*"}, QDir::Files | QDir::Hidden)) {
        if (draft.lastModified() < anHourAgo)
            QFile::remove(draft.filePath());
    }
}

} // namespace

DataFolder::DataFolder(const QString &path)
    : m_path(path.isEmpty()
                 ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                       "/sobremesa"
                 : QDir(path).absolutePath())
{}

QString DataFolder::lockPath(const QString &name) const
{
    const QByteArray digest = QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1);
    return m_path + "/match-" + digest.toHex().left(16) + ".lock";
}

/// A disk that is taken out may leave an empty folder where it was.
bool DataFolder::isInPlace() const
{
    return QFile::exists(databasePath()) || QFile::exists(backups().path());
}

bool DataFolder::lacksItsDatabase() const
{
    // SQLite takes an empty file for a new database, but one that was ever backed up had data.
    const QFileInfo file(databasePath());
    const bool isGone = file.exists() ? file.size() == 0 : !examination::mayExist(databasePath());
    return isGone && backups().hasOneToOffer();
}

std::unique_ptr<Database> DataFolder::open(const Schema &schema) const
{
    if (m_mustExist && !isInPlace()) {
        throw StorageError(
            StorageError::Kind::Unavailable,
            tr("The folder “%1” cannot be reached.").arg(QDir::toNativeSeparators(m_path)));
    }
    const QFileInfo file(databasePath());
    if (!(m_mustExist || QDir().mkpath(m_path)) || !QFileInfo(m_path).isWritable())
        failToWrite(m_path);
    if (file.exists() && !(file.isFile() && file.isWritable()))
        failToWrite(databasePath());
    if (lacksItsDatabase())
        throw StorageError::damage();

    auto database =
        std::make_unique<Database>(databasePath(), Database::Access::ReadWrite, m_patience);
    const int version = checkTables(*database, schema);
    QDir().mkdir(backups().path());
    if (version == schema.size())
        return database;
    QString before;
    if (version > 0)
        asStorageWork(
            [&] { before = backups().makeNamed(*database, QString("version-%1").arg(version)); });
    try {
        migrate(*database, schema);
    } catch (const StorageError &error) {
        // It will be tried again and again, each time with a copy of its own.
        if (error.kind() == StorageError::Kind::Unavailable && !before.isEmpty())
            QFile::remove(before);
        throw;
    }
    return database;
}

std::unique_ptr<Database> DataFolder::openToRead() const
{
    try {
        auto database =
            std::make_unique<Database>(databasePath(), Database::Access::ReadOnly, m_patience);
        const int version = checkTables(*database, currentSchema());
        if (version < oldestReadableVersion)
            return nullptr;
        standInForLaterTables(*database, version);
        return database;
    } catch (const StorageError &) {
        return nullptr;
    }
}

void DataFolder::underLock(const std::function<void()> &work) const
{
    QLockFile lock(m_path + "/upkeep.lock");
    LockHolder holder = acquire(lock);
    // An empty one is written to at once, unless its maker has died or its disk has failed.
    constexpr int momentInMilliseconds = 200;
    if (holder.kind == LockHolder::Kind::Unknown && holder.computer.isEmpty() &&
        !lock.tryLock(momentInMilliseconds))
        holder = acquire(lock, TakeOver::Yes);
    // Another computer's is given up by QLockFile once it is half a minute old.
    if (holder.kind != LockHolder::Kind::Nobody && !lock.isLocked() &&
        !lock.tryLock(static_cast<int>(m_patience.count())))
        throw StorageError::busy();
    if (!lock.isLocked())
        failToWrite(m_path);
    asStorageWork(work);
}

void DataFolder::check(Database &database) const
{
    if (!backups().hasTodaysOfLarge(databasePath()))
        examination::checkAll(database);
}

void DataFolder::backUp(Database &database) const
{
    if (!backups().isOneDue(databasePath()))
        return;
    examination::checkAll(database);
    underLock([&] {
        QDir().mkdir(backups().path());
        removeOldDrafts(m_path);
        removeOldDrafts(backups().path());
        backups().make(database, databasePath());
    });
}

std::optional<QString> DataFolder::setAsideIfDamaged() const
{
    std::optional<QString> aside;
    // It is the file that bears the name now that is judged, not one that was open before.
    underLock([&] {
        if (lacksItsDatabase() ||
            (examination::mayExist(databasePath()) && examination::isDamaged(databasePath())))
            aside = setAside();
    });
    return aside;
}

QString DataFolder::setAsideDamaged() const
{
    QString aside;
    underLock([&] { aside = setAside(); });
    return aside;
}

/// The database goes last, so that whichever step fails, the damage is found again.
QString DataFolder::setAside() const
{
    // With the database gone, this is what shows that the folder is still in place.
    if (!QDir().mkdir(backups().path()) && !QFile::exists(backups().path()))
        failToWrite(m_path);
    backups().offerLatest();
    if (!examination::mayExist(databasePath()))
        return {};
    QString aside = unusedPath(m_path + "/sobremesa-damaged");
    writeFile(aside + offerMark, {});
    // Left behind, the old file's journal would be played into the new one.
    if (QFile::exists(databasePath() + "-journal"))
        OutputFile::rename(databasePath() + "-journal", aside + "-journal");
    OutputFile::rename(databasePath(), aside);
    return aside;
}

bool DataFolder::offerDeleted(Database &database) const
{
    if (examination::mayExist(databasePath()) || !isInPlace())
        return false;
    bool isDeleted = false;
    underLock([&] {
        // Unless another window has just set it aside.
        isDeleted = !examination::mayExist(databasePath()) && damagedOnOffer().isEmpty();
        if (isDeleted) {
            backups().make(database, databasePath());
            backups().offerLatest();
        }
    });
    return isDeleted;
}

/// The latest first.
QStringList DataFolder::damagedOnOffer() const
{
    QStringList files;
    for (const QString &mark : QDir(m_path).entryList({"*.sqlite" + offerMark}, QDir::Files)) {
        if (const QString file = m_path + u'/' + mark.chopped(offerMark.size());
            QFile::exists(file))
            files.prepend(file);
    }
    return files;
}

bool DataFolder::hasOffer() const
{
    return !damagedOnOffer().isEmpty() || !backups().offered().isEmpty();
}

std::optional<QDateTime> DataFolder::offeredBackup() const
{
    return backups().timeOfOffered();
}

void DataFolder::restoreOfferedBackup() const
{
    restoreOfferedBackup(joinValuesOf({}));
}

void DataFolder::restoreOfferedBackup(const ValueJoin &join) const
{
    if (isInPlace())
        static_cast<void>(setAsideIfDamaged());
    if (!hasOffer())
        throw StorageError(StorageError::Kind::Misuse, tr("No backup is waiting to be restored."));
    const auto database = open();
    underLock([&] {
        restoring::bringIn(*database, damagedOnOffer() + backups().offered(), m_path, join);
        closeOffer(false);
    });
}

void DataFolder::declineOfferedBackup() const
{
    if (hasOffer())
        underLock([&] { closeOffer(true); });
}

void DataFolder::closeOffer(bool declined) const
{
    backups().closeOffer(declined);
    for (const QString &mark : QDir(m_path).entryList({"*.sqlite" + offerMark}, QDir::Files)) {
        if (!QFile::remove(m_path + u'/' + mark))
            failToWrite(m_path);
    }
}

QVariantMap DataFolder::bringIn(const QString &file, const ValueJoin &join) const
{
    restoring::requireDataFile(file);
    QVariantMap settings;
    asStorageWork([&] { settings = restoring::bringIn(*open(), {file}, m_path, join); });
    return settings;
}

} // namespace sobremesa
