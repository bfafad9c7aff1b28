#include "core/storage/gathering.h"

#include "core/storage/data_folder.h"
#include "core/storage/examination.h"
#include "core/storage/players.h"
#include "core/storage/restoring.h"
#include "core/text/names.h"
#include "core/text/output_file.h"

namespace sobremesa {
namespace {

QStringList filesFor(const QString &path)
{
    if (!QFileInfo(path).isDir() || QFile::exists(DataFolder(path).databasePath()))
        return {path};
    QStringList files;
    for (const QFileInfo &file :
         QDir(path).entryInfoList({QString("*.") + Gathering::backupSuffix}, QDir::Files))
        files << file.filePath();
    return files.isEmpty() ? QStringList{path} : files;
}

/// Each source's matches are numbered on from the last one's.
void copyRows(Database &gathered)
{
    const QVariant last = gathered.value("SELECT coalesce(max(number), 0) FROM main.matches");
    gathered.run(
        "INSERT INTO main.matches SELECT number + ?, id, game, mode, assisted, chosen_seed,"
        " abandoned, ended_at, record FROM other.matches",
        {last});
    gathered.run(
        "INSERT INTO main.results SELECT match + ?, seat, player, outcome, figures FROM other.results",
        {last});
    for (const char *table : {"saves", "save_seats", "player_values"})
        gathered.run(QString("INSERT INTO main.%1 SELECT * FROM other.%1").arg(table));
}

} // namespace

Gathering::Gathering(const QStringList &paths, Headway &headway)
{
    if (!m_folder.isValid())
        throw Error(tr("There is no room for temporary files: %1").arg(m_folder.errorString()));
    Database gathered(databasePath());
    for (
        const char *statement :
        {"PRAGMA synchronous = OFF", "PRAGMA journal_mode = MEMORY",
         R"(CREATE TABLE matches (number INTEGER PRIMARY KEY CHECK (number BETWEEN 1 AND 1e15),
            id TEXT, game, mode, assisted, chosen_seed, abandoned, ended_at, record))",
         "CREATE TABLE results (match INTEGER, seat, player INTEGER, outcome, figures)",
         "CREATE TABLE saves (id TEXT, slot, game, mode, moves, assisted, chosen_seed, saved_at, record)",
         "CREATE TABLE save_seats (save TEXT, seat, player INTEGER)",
         "CREATE TABLE player_values (player INTEGER, key TEXT, value TEXT)"})
        gathered.run(statement);
    for (const QString &path : paths) {
        for (const QString &file : filesFor(path))
            sources.append({file});
    }
    for (int index = 0; index < sources.size(); ++index) {
        headway.report(index, sources.size());
        try {
            add(gathered, sources[index].path);
        } catch (const Error &error) {
            sources[index].whySkipped = error.message();
        }
    }
    // A match that one computer gave up, and another finished, was finished.
    gathered.run(
        "DELETE FROM matches WHERE abandoned AND id IN (SELECT id FROM matches WHERE NOT abandoned)");
}

void Gathering::add(Database &gathered, const QString &path)
{
    const bool isFolder = QFileInfo(path).isDir();
    const QString file = isFolder ? DataFolder(path).databasePath() : path;
    if (isFolder && !QFile::exists(file))
        throw Error(tr("The folder has neither Sobremesa’s data nor backups."));
    restoring::requireDataFile(file);
    try {
        addDatabase(gathered, file);
    } catch (const StorageError &error) {
        if (error.isBusy() || !QFile::exists(file + "-journal"))
            throw;
        // Its program died in mid-write. Undoing that is a change, so it is done on a copy.
        const DraftDatabase copy(m_folder.path());
        for (const char *suffix : {"", "-journal"}) {
            OutputFile part(copy.path() + suffix);
            part.writeFrom(file + suffix);
            part.commit();
        }
        Database(copy.path()).run("SELECT 1 FROM sqlite_master");
        addDatabase(gathered, copy.path());
    }
}

void Gathering::addDatabase(Database &gathered, const QString &path)
{
    Database source(path, Database::Access::ReadOnly);
    source.run("PRAGMA temp_store = MEMORY"); // A transaction cannot change it.
    // Held until the end, so that a window that is open on it cannot write in between.
    source.run("BEGIN");
    examination::checkAll(source);
    standInForLaterTables(source, versionOf(source, currentSchema()));
    QList<Player> theirPlayers = players::unsorted(source);
    QList<Group> theirGroups = groups::all(source);
    for (Player &player : theirPlayers)
        player.name = storedName(player.name);
    for (const Group &group : theirGroups)
        storedName(group.name);
    const QList<QVariantList> merged = source.rows("SELECT id, became FROM merged_players");
    gathered.withOther(path, [&] {
        // Not Database::transaction(), which would lock the source against its own program.
        gathered.run("SAVEPOINT source");
        try {
            copyRows(gathered);
        } catch (const Error &) {
            gathered.run("ROLLBACK");
            throw;
        }
        gathered.run("RELEASE source");
    });
    players += theirPlayers;
    groups += theirGroups;
    for (const QVariantList &row : merged)
        mergedPlayers.insert(row[0].toLongLong(), row[1].toLongLong());
}

void writeBackup(Database &database, const QString &path)
{
    const QString own =
        database.value("SELECT file FROM pragma_database_list WHERE name = 'main'").toString();
    if (!own.isEmpty() && QFileInfo(own).canonicalFilePath() == QFileInfo(path).canonicalFilePath())
        throw Error(
            Gathering::tr("That is the database itself. Choose another name for the backup."));
    OutputFile file(path);
    const DraftDatabase draft(file.isStream() ? QDir::tempPath() : QFileInfo(path).path());
    database.run("VACUUM INTO ?", {draft.path()});
    file.writeFrom(draft.path());
    file.commit();
}

} // namespace sobremesa
