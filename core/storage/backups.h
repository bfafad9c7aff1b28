#pragma once

#include "core/storage/database.h"

#include <QDateTime>

#include <optional>

namespace sobremesa {

/// A path that no file has yet: the stem, the time, and the suffix.
QString unusedPath(const QString &stem, const QString &suffix = "sqlite");

/// The folder of backups. Each holds its own number in their sequence, since the times and dates
/// of files cannot be trusted. Whatever changes the folder needs DataFolder's lock. Throws Error.
class Backups
{
public:
    explicit Backups(QString path) : m_path(std::move(path)) {}

    [[nodiscard]] const QString &path() const { return m_path; }

    /// A large database takes long enough to check and copy that once a day will do.
    [[nodiscard]] bool hasTodaysOfLarge(const QString &database) const;
    /// Whether the database at that path has changed since the last, and may be copied again today.
    [[nodiscard]] bool isOneDue(const QString &database) const;

    /// Today's, in place of the oldest. One that holds anything the database has lost is kept, and
    /// if it is the latest, is put on offer.
    void make(Database &database, const QString &databasePath) const;

    /// One that is not in the daily rotation.
    [[nodiscard]] QString makeNamed(Database &database, const QString &stem) const;

    /// Whether the latest backup is one that is not on offer.
    [[nodiscard]] bool hasOneToOffer() const;
    /// Takes it out of the rotation; if it is damaged too, the one before as well.
    void offerLatest() const;
    /// The latest first.
    [[nodiscard]] QStringList offered() const;
    [[nodiscard]] std::optional<QDateTime> timeOfOffered() const;
    /// Once declined, the backups from before those on offer are not offered in their turn.
    void closeOffer(bool declined) const;

private:
    struct Backup {
        QString path;
        /// Its number; and for those of the first release, which have none, how much it holds.
        std::array<qint64, 3> rank{};
        QDateTime time;
        QString fingerprint;
    };

    static Backup describe(const QString &path);
    /// The latest first.
    [[nodiscard]] QList<Backup> list(const QStringList &patterns) const;
    [[nodiscard]] QString todaysPath() const;
    void putOnOffer(const QString &backup) const;
    void keep(const QString &backup, const QString &stem) const;

    QString m_path;
};

} // namespace sobremesa
