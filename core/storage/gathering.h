#pragma once

#include "core/storage/groups.h"
#include "core/text/headway.h"

#include <QHash>
#include <QTemporaryDir>

namespace sobremesa {

/// What other computers' backups and data folders hold, copied into one place to be merged. The
/// sources are only read. It can be handed from one thread to another.
class Gathering
{
    Q_DECLARE_TR_FUNCTIONS(Gathering)

public:
    static constexpr auto backupSuffix = "sobremesa-backup";

    struct Source {
        QString path;
        QString whySkipped; ///< Empty if it was read.
    };

    /// A folder that is not a data folder stands for the backups in it. Throws Error.
    Gathering(const QStringList &paths, Headway &headway);

    /// It has `matches`, `results`, `saves`, `save_seats` and `player_values`, with no keys.
    [[nodiscard]] QString databasePath() const { return m_folder.filePath("gathered.sqlite"); }

    QList<Source> sources;
    QList<Player> players; ///< Once for each source that has them.
    QList<Group> groups;
    QHash<PlayerId, PlayerId> mergedPlayers;

private:
    void add(Database &gathered, const QString &path);
    void addDatabase(Database &gathered, const QString &path);

    QTemporaryDir m_folder;
};

/// One file with all that the database holds, as it is at one moment. Throws Error.
void writeBackup(Database &database, const QString &path);

} // namespace sobremesa
