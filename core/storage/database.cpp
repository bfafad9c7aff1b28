#include "core/storage/database.h"

#include "core/text/output_file.h"

#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace sobremesa {
namespace {

/// SQLite's primary result codes.
enum Code : std::uint8_t {
    Generic = 1,
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    Constraint = 19,
    NotADatabase = 26,
};

StorageError errorFrom(const QSqlError &error)
{
    using Kind = StorageError::Kind;
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case Corrupt:
    case NotADatabase:
        return StorageError::damage();
    case Full:
        return {Kind::Unavailable, Database::tr("The disk is full.")};
    case InputOutput:
        return StorageError::diskFailure();
    case ReadOnly:
        return StorageError::readOnly();
    case CannotOpen:
        return {Kind::Unavailable, StorageError::readOnly().message()};
    case Busy:
        return StorageError::busy();
    case Generic:
    case Constraint:
        return {Kind::Misuse, error.text()};
    default:
        return {Kind::Unavailable, error.text()};
    }
}

} // namespace

StorageError StorageError::damage()
{
    return {Kind::Damaged, Database::tr("The database is damaged.")};
}

StorageError StorageError::diskFailure()
{
    return {Kind::Unavailable, Database::tr("The disk is full, or it reports an error.")};
}

StorageError StorageError::silence()
{
    return {Kind::Unavailable, Database::tr("The data folder is taking long to answer.")};
}

StorageError StorageError::busy()
{
    StorageError error(Kind::Unavailable,
                       Database::tr("Another program is keeping the database locked."));
    error.m_cause = Cause::Busy;
    return error;
}

StorageError StorageError::readOnly()
{
    StorageError error(Kind::Unavailable, Database::tr("The data folder cannot be written to."));
    error.m_cause = Cause::ReadOnly;
    return error;
}

Database::Database(const QString &path, Access access, std::chrono::milliseconds patience)
    : m_connection(QUuid::createUuid().toString())
{
    auto undo = qScopeGuard([this] { QSqlDatabase::removeDatabase(m_connection); });
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    if (!database.isValid())
        throw StorageError(StorageError::Kind::Unavailable, tr("Qt’s SQLite driver is missing."));
    database.setDatabaseName(path);
    database.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(patience.count()) +
                               (access == Access::ReadOnly ? ";QSQLITE_OPEN_READONLY" : ""));
    if (!database.open())
        throw errorFrom(database.lastError());
    run("PRAGMA foreign_keys = ON");
    // With the rollback journal the database stays one file, which can be copied, set aside or
    // read in a read-only folder. EXTRA makes each commit survive a power cut.
    run("PRAGMA synchronous = EXTRA");
    undo.dismiss();
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connection);
}

void Database::run(const QString &sql, const QVariantList &values)
{
    rows(sql, values);
}

QList<QVariantList> Database::rows(const QString &sql, const QVariantList &values)
{
    QList<QVariantList> found;
    forEach(sql, values, [&](const QVariantList &row) { found.append(row); });
    return found;
}

void Database::forEach(const QString &sql, const QVariantList &values,
                       const std::function<void(const QVariantList &)> &take)
{
    QSqlQuery query(QSqlDatabase::database(m_connection, false));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw errorFrom(query.lastError());
    for (const QVariant &bound : values)
        query.addBindValue(bound);
    if (!query.exec())
        throw errorFrom(query.lastError());
    const int columns = query.record().count();
    while (query.next()) {
        QVariantList row(columns);
        for (int column = 0; column < columns; ++column)
            row[column] = query.value(column);
        take(row);
    }
    if (query.lastError().isValid())
        throw errorFrom(query.lastError());
}

QVariant Database::value(const QString &sql, const QVariantList &values)
{
    return rows(sql, values).value(0).value(0);
}

void Database::transaction(const std::function<void()> &work)
{
    if (m_inTransaction) {
        work();
        return;
    }
    run("BEGIN IMMEDIATE");
    m_inTransaction = true;
    const auto close = qScopeGuard([this] { m_inTransaction = false; });
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // This fails harmlessly where SQLite has rolled back already, as on a full disk.
        QSqlDatabase::database(m_connection, false).rollback();
        throw;
    }
}

void Database::withOther(const QString &path, const std::function<void()> &work)
{
    between("ATTACH ? AS other", {path}, "DETACH other", work);
}

void Database::withoutForeignKeys(const std::function<void()> &work)
{
    between("PRAGMA foreign_keys = OFF", {}, "PRAGMA foreign_keys = ON", work);
}

void Database::between(const QString &before, const QVariantList &values, const QString &after,
                       const std::function<void()> &work)
{
    run(before, values);
    const auto undo =
        qScopeGuard([&] { QSqlQuery(QSqlDatabase::database(m_connection, false)).exec(after); });
    work();
}

DraftDatabase::DraftDatabase(const QString &folder) : m_path(OutputFile::draftOf(folder + "/draft"))
{}

DraftDatabase::~DraftDatabase()
{
    QFile::remove(m_path);
    QFile::remove(m_path + "-journal");
}

} // namespace sobremesa
