#include "tests/support/stored.h"

#include "core/storage/examination.h"
#include "core/storage/matches.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace sobremesa::test {
namespace {

void requireWhole(Database &database)
{
    examination::checkAll(database);
    constexpr auto miscounted =
        "SELECT 1 FROM players WHERE (SELECT count(*) FROM results WHERE player = id) !="
        " (SELECT total(played + marked_played) FROM standings WHERE player = id)";
    for (const char *half :
         {"PRAGMA foreign_key_check", "SELECT 1 FROM saves JOIN matches USING (id)",
          "SELECT 1 FROM matches WHERE number NOT IN (SELECT match FROM results)",
          "SELECT 1 FROM saves WHERE id NOT IN (SELECT save FROM save_seats)", miscounted}) {
        if (database.value(half).isValid())
            throw Error(QString("Something is half there: ") + half);
    }
}

QStringList recover(const DataFolder &folder)
{
    static_cast<void>(folder.setAsideIfDamaged());
    if (folder.hasOffer())
        folder.restoreOfferedBackup();
    return factsIn(*folder.open());
}

} // namespace

QStringList factsIn(Database &database)
{
    requireWhole(database);
    QStringList facts;
    database.forEach(R"(
        SELECT 'player ' || name FROM players
        UNION SELECT name || ' has ' || key || ' ' || value FROM player_values JOIN players ON id = player
        UNION SELECT 'match ' || id || ' at move ' || moves FROM saves
        UNION SELECT 'match ' || save || ' of ' || name FROM save_seats JOIN players ON id = player
        UNION SELECT 'match ' || m.id || words || name FROM results
            JOIN matches AS m ON number = match JOIN players AS p ON p.id = player
            JOIN (SELECT ' of ' AS words, 0 AS least UNION SELECT ' won by ', 2) ON outcome >= least
        ORDER BY 1)",
                     {}, [&](const QVariantList &row) { facts.append(row[0].toString()); });
    return facts;
}

QStringList factsAfterRecovery(const QString &folder)
{
    const QTemporaryDir copy;
    copyFolder(folder, copy.path());
    return recover(DataFolder(copy.path()));
}

QStringList factsInLatestBackup(const DataFolder &folder)
{
    const QTemporaryDir copy;
    copyFolder(folder.path() + "/backups", copy.filePath("backups"));
    return recover(DataFolder(copy.path()));
}

void copyFolder(const QString &from, const QString &to)
{
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        const QString copy = to + file.mid(from.size());
        if (!file.endsWith(".lock") &&
            !(QDir().mkpath(QFileInfo(copy).path()) && QFile::copy(file, copy)))
            throw Error("This cannot be copied: " + file);
    }
}

void overwrite(const QString &path, qint64 at, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || !file.seek(at) || file.write(bytes) != bytes.size())
        throw Error("This cannot be changed: " + path);
}

} // namespace sobremesa::test
