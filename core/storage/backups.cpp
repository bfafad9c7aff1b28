#include "core/storage/backups.h"

#include "core/storage/examination.h"
#include "core/text/output_file.h"

#include <QDir>

namespace sobremesa {
namespace {

constexpr int dailyBackupsKept = 7;
constexpr qint64 quickToCopy = qint64{16} << 20;

constexpr auto dailyNames = "daily-*.sqlite";
constexpr auto offeredNames = "offered*.sqlite";

/// Whether a player, a value, a result or a move in the older backup is not in the newer, though
/// nobody removed it. Nothing, if the older cannot be read.
std::optional<bool> hasMoreThan(const QString &older, Database &newer)
{
    bool found = false;
    const auto look = [&] {
        found = newer
                    .value(R"(
            SELECT 1 FROM other.players AS o WHERE id NOT IN removed_players
                AND id NOT IN (SELECT id FROM merged_players) AND NOT EXISTS (
                SELECT 1 FROM players WHERE id = o.id OR name_key = o.name_key)
            UNION ALL SELECT 1 FROM other.player_values AS o JOIN players ON id = player
                WHERE NOT EXISTS (SELECT 1 FROM player_values WHERE player = o.player AND key = o.key)
            UNION ALL SELECT 1 FROM other.results AS r JOIN other.matches AS o ON number = match
                WHERE coalesce((SELECT became FROM merged_players AS m WHERE m.id = player), player, 0)
                    NOT IN removed_players AND NOT EXISTS (
                    SELECT 1 FROM matches JOIN results ON match = number
                    WHERE id = o.id AND seat = r.seat)
            UNION ALL SELECT 1 FROM other.saves AS o WHERE moves > 0
                AND id NOT IN (SELECT id FROM matches)
                AND NOT EXISTS (SELECT 1 FROM saves WHERE id = o.id AND moves >= o.moves)
                AND NOT EXISTS (
                    SELECT 1 FROM other.save_seats WHERE save = o.id AND player IN removed_players)
            LIMIT 1)")
                    .isValid();
    };
    try {
        newer.withOther(older, look);
    } catch (const StorageError &error) {
        if (!error.mayBeDamage())
            throw;
        return std::nullopt;
    }
    return found;
}

} // namespace

QString unusedPath(const QString &stem, const QString &suffix)
{
    const QString stamped = stem + QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmmss");
    QString path = stamped + u'.' + suffix;
    for (int copy = 2; QFile::exists(path); ++copy)
        path = stamped + u'-' + QString::number(copy) + u'.' + suffix;
    return path;
}

Backups::Backup Backups::describe(const QString &path)
{
    Backup backup{.path = path, .time = QFileInfo(path).lastModified()};
    // Twice, since a read that fails once must not make the latest pass for the oldest.
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            Database database(path, Database::Access::ReadOnly);
            if (database.value("SELECT 1 FROM sqlite_master WHERE name = 'backup'").isValid()) {
                const auto row = database.rows("SELECT * FROM backup").value(0);
                return {path,
                        {row.value(0).toLongLong()},
                        QDateTime::fromMSecsSinceEpoch(row.value(1).toLongLong()),
                        row.value(2).toString()};
            }
            backup.rank = {0, database.value("SELECT count(*) FROM matches").toLongLong(),
                           database.value("SELECT count(*) FROM players").toLongLong()};
            break;
        } catch (const StorageError &error) {
            if (error.kind() == StorageError::Kind::Unavailable)
                throw;
        }
    }
    return backup;
}

QList<Backups::Backup> Backups::list(const QStringList &patterns) const
{
    QList<Backup> found;
    for (const QString &name : QDir(m_path).entryList(patterns, QDir::Files))
        found.append(describe(m_path + u'/' + name));
    std::ranges::sort(found, std::greater(),
                      [](const Backup &backup) { return std::tie(backup.rank, backup.path); });
    return found;
}

QString Backups::todaysPath() const
{
    return m_path + "/daily-" + QDate::currentDate().toString(Qt::ISODate) + ".sqlite";
}

bool Backups::hasTodaysOfLarge(const QString &database) const
{
    return QFileInfo(database).size() > quickToCopy && QFile::exists(todaysPath());
}

bool Backups::isOneDue(const QString &database) const
{
    return !hasTodaysOfLarge(database) &&
           list({dailyNames}).value(0).fingerprint != examination::fingerprint(database);
}

void Backups::make(Database &database, const QString &databasePath) const
{
    const QString today = todaysPath();
    const QString fingerprint = examination::fingerprint(databasePath);
    const DraftDatabase draft(m_path);
    database.run("VACUUM INTO ?", {draft.path()});
    QStringList replaced;
    {
        Database copy(draft.path());
        copy.run("PRAGMA synchronous = OFF");
        copy.transaction([&] {
            copy.run("DROP TABLE IF EXISTS backup");
            copy.run("CREATE TABLE backup (number INTEGER, made_at INTEGER, fingerprint TEXT)");
            copy.run("INSERT INTO backup VALUES (?, ?, ?)",
                     {list({dailyNames, offeredNames}).value(0).rank[0] + 1,
                      QDateTime::currentMSecsSinceEpoch(), fingerprint});
        });
        QList<Backup> daily = list({dailyNames});
        if (!daily.isEmpty() && offered().isEmpty() &&
            hasMoreThan(daily.first().path, copy).value_or(false))
            putOnOffer(daily.takeFirst().path);
        int staying = 1;
        for (const Backup &old : daily) {
            if (old.path != today && ++staying <= dailyBackupsKept)
                continue;
            if (hasMoreThan(old.path, copy).value_or(true))
                keep(old.path, "kept");
            else if (old.path != today)
                replaced.append(old.path);
        }
    }
    OutputFile::putInPlace(draft.path(), today);
    for (const QString &path : replaced)
        QFile::remove(path);
}

QString Backups::makeNamed(Database &database, const QString &stem) const
{
    const DraftDatabase draft(m_path);
    database.run("VACUUM INTO ?", {draft.path()});
    QString path = unusedPath(m_path + u'/' + stem);
    OutputFile::putInPlace(draft.path(), path);
    return path;
}

bool Backups::hasOneToOffer() const
{
    const QList<Backup> daily = list({dailyNames});
    const QList<Backup> onOffer = list({offeredNames});
    return !daily.isEmpty() && (onOffer.isEmpty() || daily.first().rank > onOffer.first().rank);
}

void Backups::offerLatest() const
{
    for (const Backup &backup : hasOneToOffer() ? list({dailyNames}) : QList<Backup>()) {
        const bool isSound = !examination::isDamaged(backup.path);
        putOnOffer(backup.path);
        if (isSound)
            return;
    }
}

void Backups::putOnOffer(const QString &backup) const
{
    const QString first = m_path + "/offered.sqlite";
    OutputFile::rename(backup, QFile::exists(first) ? unusedPath(m_path + "/offered") : first);
}

void Backups::keep(const QString &backup, const QString &stem) const
{
    OutputFile::rename(backup, unusedPath(m_path + u'/' + stem));
}

QStringList Backups::offered() const
{
    QStringList paths;
    for (const Backup &backup : list({offeredNames}))
        paths.append(backup.path);
    return paths;
}

std::optional<QDateTime> Backups::timeOfOffered() const
{
    const QList<Backup> found = list({offeredNames});
    return found.isEmpty() ? std::nullopt : std::optional(found.first().time);
}

void Backups::closeOffer(bool declined) const
{
    const QList<Backup> onOffer = list({offeredNames});
    for (const Backup &old :
         declined && !onOffer.isEmpty() ? list({dailyNames}) : QList<Backup>()) {
        if (old.rank <= onOffer.first().rank)
            keep(old.path, "before-damage");
    }
    for (const Backup &backup : onOffer)
        keep(backup.path, "before-damage");
}

} // namespace sobremesa
