#include "core/storage/data_folder.h"

#include <QCryptographicHash>
#include <QScopeGuard>
#include <QStandardPaths>

namespace sobremesa {
namespace {

constexpr int dailyBackupsKept = 7;
/// A larger database takes long enough to copy that once a day will do.
constexpr qint64 quickToCopy = qint64{16} << 20;

[[noreturn]] void failToWrite(const QString &path)
{
    throw StorageError(
        StorageError::Kind::Unavailable,
        DataFolder::tr("“%1” cannot be written to.").arg(QDir::toNativeSeparators(path)));
}

/// A path that no file has yet, stamped with the time.
QString unusedPath(const QString &stem)
{
    const QString stamped = stem + QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmmss");
    QString path = stamped + ".sqlite";
    for (int copy = 2; QFile::exists(path); ++copy)
        path = stamped + QString("-%1.sqlite").arg(copy);
    return path;
}

/// A half-written copy never bears a backup's name.
void copyDatabase(Database &database, const QString &path)
{
    const QString partial = path + QString(".%1.part").arg(QCoreApplication::applicationPid());
    QDir().mkpath(QFileInfo(path).path());
    QFile::remove(partial);
    const auto tidy = qScopeGuard([&] { QFile::remove(partial); });
    database.run("VACUUM INTO ?", {partial});
    QFile::remove(path);
    if (!QFile::rename(partial, path))
        failToWrite(path);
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

QString DataFolder::backupPath(const QString &name) const
{
    return m_path + "/backups/" + name;
}

QFileInfoList DataFolder::dailyBackups() const
{
    return QDir(backupPath("")).entryInfoList({"daily-*.sqlite"}, QDir::Files, QDir::Time);
}

std::unique_ptr<Database> DataFolder::open(const Schema &schema) const
{
    const QFileInfo file(databasePath());
    if (!QDir().mkpath(m_path) || !QFileInfo(m_path).isWritable())
        failToWrite(m_path);
    if (file.exists() && !(file.isFile() && file.isWritable()))
        failToWrite(databasePath());
    // SQLite takes an empty file for a new database, but one that was ever backed up had data.
    if (file.exists() && file.size() == 0 && !dailyBackups().isEmpty() && !offeredBackup())
        throw StorageError(StorageError::Kind::Damaged, Database::tr("The database is damaged."));

    auto database = std::make_unique<Database>(databasePath());
    const int version = versionOf(*database, schema);
    if (version == schema.size())
        return database;
    if (version > 0)
        copyDatabase(*database, unusedPath(backupPath(QString("version-%1").arg(version))));
    migrate(*database, schema);
    return database;
}

std::unique_ptr<Database> DataFolder::openToRead() const
{
    try {
        auto database = std::make_unique<Database>(databasePath(), Database::Access::ReadOnly);
        if (versionOf(*database, currentSchema()) == currentSchema().size())
            return database;
        return nullptr;
    } catch (const StorageError &) {
        return nullptr;
    }
}

void DataFolder::backUp(Database &database) const
{
    const QString today =
        backupPath("daily-" + QDate::currentDate().toString(Qt::ISODate) + ".sqlite");
    const QFileInfo stored(databasePath());
    const QFileInfoList before = dailyBackups();
    const bool unchanged =
        !before.isEmpty() && before.first().lastModified() > stored.lastModified();
    if (unchanged || (stored.size() > quickToCopy && QFile::exists(today)))
        return;
    if (database.value("PRAGMA quick_check(1)").toString() != "ok")
        throw StorageError(StorageError::Kind::Damaged, Database::tr("The database is damaged."));
    copyDatabase(database, today);
    for (const QFileInfo &old : dailyBackups().mid(dailyBackupsKept))
        QFile::remove(old.filePath());
}

QString DataFolder::setAside(const QString &reason) const
{
    QString aside = unusedPath(m_path + "/sobremesa-" + reason);
    if (!QDir().rename(databasePath(), aside))
        failToWrite(m_path);
    // Left behind, the old file's journal would be played into the new one.
    QDir().rename(databasePath() + "-journal", aside + "-journal");
    return aside;
}

QString DataFolder::setAsideDamaged() const
{
    QString aside = setAside("damaged");
    // Out of the daily rotation, where a backup of the new, empty database would replace it.
    if (const QFileInfoList backups = dailyBackups(); !backups.isEmpty() && !offeredBackup())
        QDir().rename(backups.first().filePath(), backupPath("offered.sqlite"));
    return aside;
}

std::optional<QDateTime> DataFolder::offeredBackup() const
{
    const QFileInfo offered(backupPath("offered.sqlite"));
    return offered.exists() ? std::optional(offered.lastModified()) : std::nullopt;
}

void DataFolder::restoreOfferedBackup() const
{
    if (!offeredBackup())
        throw StorageError(StorageError::Kind::Misuse, tr("No backup is waiting to be restored."));
    if (QFile::exists(databasePath()))
        static_cast<void>(setAside("replaced"));
    if (!QFile::copy(backupPath("offered.sqlite"), databasePath()))
        failToWrite(databasePath());
    declineOfferedBackup();
}

void DataFolder::declineOfferedBackup() const
{
    QDir().rename(backupPath("offered.sqlite"), unusedPath(backupPath("before-damage")));
}

} // namespace sobremesa
