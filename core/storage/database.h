#pragma once

#include "core/text/error.h"

#include <QCoreApplication>
#include <QVariantList>

#include <functional>

namespace sobremesa {

class StorageError : public Error
{
public:
    enum class Kind : std::uint8_t { Unavailable, Damaged, Newer, Misuse };

    StorageError(Kind kind, const QString &message) : Error(message), m_kind(kind) {}
    [[nodiscard]] Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// One SQLite connection, for one thread. Every failure is thrown as a StorageError.
class Database
{
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    enum class Access : std::uint8_t { ReadWrite, ReadOnly };

    /// ":memory:" is a database that is never stored.
    explicit Database(const QString &path, Access access = Access::ReadWrite);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Values are always bound, never pasted into the statement.
    void run(const QString &sql, const QVariantList &values = {});
    QList<QVariantList> rows(const QString &sql, const QVariantList &values = {});
    /// The first column of the first row, or an invalid variant.
    QVariant value(const QString &sql, const QVariantList &values = {});

    /// All or nothing. Inside another transaction it simply joins that one.
    void transaction(const std::function<void()> &work);

private:
    QString m_connection;
    bool m_inTransaction = false;
};

} // namespace sobremesa
