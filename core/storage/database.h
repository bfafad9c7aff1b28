#pragma once

#include "core/text/error.h"

#include <QCoreApplication>
#include <QVariantList>

#include <chrono>
#include <functional>

namespace sobremesa {

class StorageError : public Error
{
public:
    enum class Kind : std::uint8_t { Unavailable, Damaged, Newer, Misuse };

    StorageError(Kind kind, const QString &message) : Error(message), m_kind(kind) {}
    static StorageError damage();
    static StorageError diskFailure();
    static StorageError silence();
    static StorageError busy();
    static StorageError readOnly();

    [[nodiscard]] Kind kind() const { return m_kind; }
    /// Damage also shows as SQL that makes no sense, or as a file that refuses to be written.
    [[nodiscard]] bool mayBeDamage() const
    {
        return m_kind == Kind::Damaged || m_kind == Kind::Misuse || m_cause == Cause::ReadOnly;
    }
    /// Another program has the lock.
    [[nodiscard]] bool isBusy() const { return m_cause == Cause::Busy; }

private:
    enum class Cause : std::uint8_t { Other, Busy, ReadOnly };

    Kind m_kind;
    Cause m_cause = Cause::Other;
};

/// One SQLite connection, for one thread. Every failure is thrown as a StorageError.
class Database
{
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    enum class Access : std::uint8_t { ReadWrite, ReadOnly };

    /// How long another program's lock is waited for.
    static constexpr std::chrono::milliseconds usualPatience{10'000};

    /// ":memory:" is a database that is never stored.
    explicit Database(const QString &path, Access access = Access::ReadWrite,
                      std::chrono::milliseconds patience = usualPatience);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Values are always bound, never pasted into the statement.
    void run(const QString &sql, const QVariantList &values = {});
    QList<QVariantList> rows(const QString &sql, const QVariantList &values = {});
    /// For more rows than are worth holding at once.
    void forEach(const QString &sql, const QVariantList &values,
                 const std::function<void(const QVariantList &)> &take);
    /// The first column of the first row, or an invalid variant.
    QVariant value(const QString &sql, const QVariantList &values = {});

    /// All or nothing. Inside another transaction it simply joins that one.
    void transaction(const std::function<void()> &work);

    /// Neither of these can be inside a transaction. The first attaches that file as `other`.
    void withOther(const QString &path, const std::function<void()> &work);
    void withoutForeignKeys(const std::function<void()> &work);

private:
    void between(const QString &before, const QVariantList &values, const QString &after,
                 const std::function<void()> &work);

    QString m_connection;
    bool m_inTransaction = false;
};

/// The path for a database that is removed again, unless it has been renamed by then.
class DraftDatabase
{
public:
    explicit DraftDatabase(const QString &folder);
    ~DraftDatabase();
    Q_DISABLE_COPY_MOVE(DraftDatabase)

    [[nodiscard]] const QString &path() const { return m_path; }

private:
    QString m_path;
};

} // namespace sobremesa
