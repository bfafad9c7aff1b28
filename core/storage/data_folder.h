#pragma once

#include "core/storage/schema.h"

#include <QDateTime>
#include <QDir>

#include <memory>
#include <optional>

namespace sobremesa {

/// The files of the data folder, which docs/data.md lists. Nothing here overwrites a database.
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

    /// Creates the database or, after a backup, brings it up to date. Throws StorageError.
    [[nodiscard]] std::unique_ptr<Database> open(const Schema &schema = currentSchema()) const;

    /// For a folder that cannot be written to: what is stored there, if it can be read as it is.
    [[nodiscard]] std::unique_ptr<Database> openToRead() const;

    /// Refreshes today's backup, and drops the oldest. Throws StorageError.
    void backUp(Database &database) const;

    /// Renames a damaged database, which must be closed, and returns its new path. The latest
    /// backup is then on offer until it is restored or declined. Throws StorageError.
    [[nodiscard]] QString setAsideDamaged() const;

    /// When the backup on offer was made.
    [[nodiscard]] std::optional<QDateTime> offeredBackup() const;
    /// The database, which must be closed, is set aside first. Throws StorageError.
    void restoreOfferedBackup() const;
    void declineOfferedBackup() const;

private:
    [[nodiscard]] QString backupPath(const QString &name) const;
    [[nodiscard]] QFileInfoList dailyBackups() const;
    [[nodiscard]] QString setAside(const QString &reason) const;

    QString m_path;
};

} // namespace sobremesa
