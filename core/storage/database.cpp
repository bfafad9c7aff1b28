#include "core/storage/database.h"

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
        return {Kind::Damaged, Database::tr("The database is damaged.")};
    case Full:
        return {Kind::Unavailable, Database::tr("The disk is full.")};
    case InputOutput:
        return {Kind::Unavailable, Database::tr("The disk is full, or it reports an error.")};
    case ReadOnly:
    case CannotOpen:
        return {Kind::Unavailable, Database::tr("The data folder cannot be written to.")};
    case Busy:
        return {Kind::Unavailable, Database::tr("Another program is keeping the database locked.")};
    case Generic:
    case Constraint:
        return {Kind::Misuse, error.text()};
    default:
        return {Kind::Unavailable, error.text()};
    }
}

} // namespace

Database::Database(const QString &path, Access access)
    : m_connection(QUuid::createUuid().toString())
{
    auto undo = qScopeGuard([this] { QSqlDatabase::removeDatabase(m_connection); });
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    if (!database.isValid())
        throw StorageError(StorageError::Kind::Unavailable, tr("Qt’s SQLite driver is missing."));
    database.setDatabaseName(path);
    database.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=10000") +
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
    QSqlQuery query(QSqlDatabase::database(m_connection, false));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw errorFrom(query.lastError());
    for (const QVariant &bound : values)
        query.addBindValue(bound);
    if (!query.exec())
        throw errorFrom(query.lastError());
    QList<QVariantList> found;
    const int columns = query.record().count();
    while (query.next()) {
        QVariantList &row = found.emplace_back(columns);
        for (int column = 0; column < columns; ++column)
            row[column] = query.value(column);
    }
    if (query.lastError().isValid())
        throw errorFrom(query.lastError());
    return found;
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

} // namespace sobremesa
