#pragma once

#include "core/storage/data_folder.h"

namespace sobremesa {

/// The database of a data folder for as long as a program runs, through whatever happens to it:
/// it is opened again after every failure, found again when it has been replaced, and begun anew
/// once it is certainly damaged. For one thread. Every failure is thrown as a StorageError.
class Connection
{
public:
    using Work = std::function<void(Database &)>;

    /// A database that was found damaged, and where it was set aside; or missing, with no path.
    using LossHandler = std::function<void(const QString &aside)>;

    Connection(DataFolder folder, LossHandler onLoss);

    [[nodiscard]] const DataFolder &folder() const { return m_folder; }
    void setPatience(std::chrono::milliseconds patience);

    /// After a loss, the work is done again on the new database.
    void write(const Work &work);
    /// Also where the folder cannot be written to.
    void read(const Work &work);
    void close();

    /// Whether there has been a database to read at any time.
    [[nodiscard]] bool hasHadDatabase() const { return m_hasHadDatabase; }
    /// Since this was last asked, whether another connection may have written. It opens nothing.
    bool takeChange();

private:
    Database &open();
    void attempt(const Work &work);

    DataFolder m_folder;
    LossHandler m_onLoss;
    std::chrono::milliseconds m_patience = Database::usualPatience;
    std::unique_ptr<Database> m_database;
    std::pair<quint64, quint64> m_identity;
    std::optional<qint64> m_dataVersion;
    bool m_hasHadDatabase = false;
};

} // namespace sobremesa
