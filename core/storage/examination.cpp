#include "core/storage/examination.h"

#include <QDateTime>
#include <QFileInfo>

#include <filesystem>

// Closing a file drops every lock that this program has on it, so none of this may run while one
// of its connections is inside a transaction.
namespace sobremesa::examination {
namespace {

// Places in SQLite's file header.
constexpr int writeVersionByte = 18;
constexpr int changeCounterByte = 24;
constexpr int headerSize = 100;

/// Its header, once every byte has been read.
QByteArray readThrough(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw StorageError::diskFailure();
    QByteArray header;
    for (qint64 left = file.size(); left > 0;) {
        const QByteArray block = file.read(1 << 20);
        if (block.isEmpty())
            throw StorageError::diskFailure();
        if (header.isEmpty())
            header = block.left(headerSize);
        left -= block.size();
    }
    return header;
}

bool seemsDamaged(const QString &path)
{
    try {
        Database database(path, Database::Access::ReadWrite, std::chrono::seconds(1));
        checkAll(database);
    } catch (const StorageError &error) {
        if (error.kind() == StorageError::Kind::Newer)
            return false;
        if (error.kind() == StorageError::Kind::Unavailable)
            throw;
        return true;
    }
    return false;
}

} // namespace

void checkAll(Database &database)
{
    checkTables(database, currentSchema());
    if (database.value("PRAGMA integrity_check(1)").toString() != "ok")
        throw StorageError::damage();
}

bool isDamaged(const QString &path)
{
    constexpr int looks = 3;
    for (int look = 0; look < looks; ++look) {
        // First, since opening it undoes any half of a transaction.
        const bool isUnsound = seemsDamaged(path);
        // SQLite reads such a file, but takes it for one that it must not write to.
        const QByteArray header = readThrough(path);
        const bool refusesWrites =
            header.size() == headerSize && static_cast<quint8>(header[writeVersionByte]) > 2;
        if (!isUnsound && !refusesWrites)
            return false;
    }
    return true;
}

QString fingerprint(const QString &path)
{
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(headerSize) : QByteArray();
    return QString("%1 %2 %3")
        .arg(QString(header.mid(changeCounterByte, 4).toHex()))
        .arg(file.size())
        .arg(QFileInfo(path).lastModified().toMSecsSinceEpoch());
}

bool mayExist(const QString &path)
{
    std::error_code ignored;
    return std::filesystem::status(path.toStdU16String(), ignored).type() !=
           std::filesystem::file_type::not_found;
}

} // namespace sobremesa::examination
