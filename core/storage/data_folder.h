#pragma once

#include "core/match/game_rules.h"
#include "core/storage/backups.h"
#include "core/storage/schema.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <memory>
#include <optional>

namespace sobremesa {

/// The files of the data folder, which docs/data.md lists. Nothing here overwrites a database.
/// All but the paths wait for the disk, and throw StorageError.
class DataFolder
{
    Q_DECLARE_TR_FUNCTIONS(DataFolder)

public:
    /// With no path, the user's standard data folder.
    explicit DataFolder(const QString &path = {});

    [[nodiscard]] QString path() const { return m_path; }
    [[nodiscard]] QString databasePath() const { return m_path + "/sobremesa.sqlite"; }
    [[nodiscard]] QString settingsPath() const { return m_path + "/settings.ini"; }
    [[nodiscard]] QString lockPath(const QString &name) const;

    /// How long to wait for another program's lock.
    void setPatience(std::chrono::milliseconds patience) { m_patience = patience; }
    /// From now on a folder that is not there has gone away, and is waited for and not made anew.
    void expectToExist() { m_mustExist = true; }

    /// Creates the database or, after a backup, brings it up to date. One that has backups but is
    /// missing counts as damaged.
    [[nodiscard]] std::unique_ptr<Database> open(const Schema &schema = currentSchema()) const;

    /// For a folder that cannot be written to: what is stored there, if it can be read as it is.
    [[nodiscard]] std::unique_ptr<Database> openToRead() const;

    /// Looks through the whole database for damage, unless it is large and was checked today.
    void check(Database &database) const;
    /// Checks the database, refreshes today's backup, and drops the oldest.
    void backUp(Database &database) const;

    /// After an error that may be damage, with the database closed: sets it aside if it really is
    /// damaged, and gives its new path, which is empty if it was missing. Nothing, if it is sound.
    [[nodiscard]] std::optional<QString> setAsideIfDamaged() const;
    /// Renames the database, which must be closed, and returns its new path. It and the latest
    /// backup are then on offer until they are restored or declined.
    [[nodiscard]] QString setAsideDamaged() const;
    /// Puts on offer what a connection can still read from a file that has been deleted under it.
    /// False if the file is there, or the whole folder is not.
    bool offerDeleted(Database &database) const;

    /// Whether there is a backup or a damaged database to restore from.
    [[nodiscard]] bool hasOffer() const;
    /// When the backup on offer was made.
    [[nodiscard]] std::optional<QDateTime> offeredBackup() const;
    /// Adds all that can be read in what is on offer to the database, which keeps what it has.
    void restoreOfferedBackup() const;
    void restoreOfferedBackup(const ValueJoin &join) const;
    void declineOfferedBackup() const;

    /// Likewise adds a backup or a rescue from anywhere, and gives any settings that it holds.
    QVariantMap bringIn(const QString &file, const ValueJoin &join) const;

private:
    [[nodiscard]] Backups backups() const { return Backups(m_path + "/backups"); }
    [[nodiscard]] bool isInPlace() const;
    [[nodiscard]] bool lacksItsDatabase() const;
    /// One program at a time makes a backup, sets a database aside or restores.
    void underLock(const std::function<void()> &work) const;
    [[nodiscard]] QString setAside() const;
    [[nodiscard]] QStringList damagedOnOffer() const;
    void closeOffer(bool declined) const;

    QString m_path;
    std::chrono::milliseconds m_patience = Database::usualPatience;
    bool m_mustExist = false;
};

} // namespace sobremesa
