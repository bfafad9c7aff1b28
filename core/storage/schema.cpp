#include "core/storage/schema.h"

#include <QHash>
#include <QMutex>
#include <QSet>

namespace sobremesa {
namespace {

QSet<QString> definitionsIn(Database &database)
{
    QSet<QString> found;
    for (const QVariantList &row : database.rows("SELECT sql FROM sqlite_master"))
        found.insert(row[0].toString().simplified());
    return found;
}

QSet<QString> definitionsAfter(const Schema &steps)
{
    static QMutex mutex;
    static QHash<Schema, QSet<QString>> known;
    const QMutexLocker lock(&mutex);
    if (!known.contains(steps)) {
        Database model(":memory:");
        migrate(model, steps);
        known.insert(steps, definitionsIn(model));
    }
    return known[steps];
}

} // namespace

const Schema &currentSchema()
{
    static const QStringList first{
        R"(CREATE TABLE players (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            name_key TEXT NOT NULL UNIQUE,
            avatar INTEGER NOT NULL,
            colour INTEGER NOT NULL))",
        R"(CREATE TABLE player_values (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (player, key)) WITHOUT ROWID)",
        R"(CREATE TABLE saves (
            id TEXT PRIMARY KEY,
            slot TEXT NOT NULL UNIQUE,
            game TEXT NOT NULL,
            mode TEXT NOT NULL,
            moves INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            chosen_seed INTEGER NOT NULL,
            saved_at INTEGER NOT NULL,
            record BLOB NOT NULL))",
        R"(CREATE TABLE save_seats (
            save TEXT NOT NULL REFERENCES saves ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            player INTEGER REFERENCES players ON DELETE CASCADE,
            PRIMARY KEY (save, seat)) WITHOUT ROWID)",
        R"(CREATE TABLE matches (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            game TEXT NOT NULL,
            mode TEXT NOT NULL,
            assisted INTEGER NOT NULL,
            chosen_seed INTEGER NOT NULL,
            abandoned INTEGER NOT NULL,
            ended_at INTEGER NOT NULL,
            record BLOB NOT NULL))",
        R"(CREATE TABLE results (
            match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            player INTEGER REFERENCES players ON DELETE CASCADE,
            outcome INTEGER NOT NULL,
            figures TEXT NOT NULL,
            PRIMARY KEY (match, seat)) WITHOUT ROWID)",
        "CREATE INDEX results_by_player ON results (player, match)",
        R"(CREATE TABLE standings (
            game TEXT NOT NULL,
            mode TEXT NOT NULL,
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            played INTEGER NOT NULL,
            won INTEGER NOT NULL,
            marked_played INTEGER NOT NULL,
            marked_won INTEGER NOT NULL,
            streak INTEGER NOT NULL,
            best_streak INTEGER NOT NULL,
            lowest TEXT NOT NULL,
            highest TEXT NOT NULL,
            PRIMARY KEY (game, mode, player)) WITHOUT ROWID)",
        "CREATE INDEX standings_by_player ON standings (player)",
    };
    // So that a backup can tell a removal from a loss, and does not bring them back.
    static const QStringList second{"CREATE TABLE removed_players (id INTEGER PRIMARY KEY)"};
    static const QStringList third{
        R"(CREATE TABLE player_groups (
            key TEXT PRIMARY KEY,
            title TEXT NOT NULL,
            archived INTEGER NOT NULL) WITHOUT ROWID)",
        R"(CREATE TABLE memberships (
            member INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            group_key TEXT NOT NULL,
            PRIMARY KEY (member, group_key)) WITHOUT ROWID)",
        "CREATE TABLE merged_players (id INTEGER PRIMARY KEY, became INTEGER NOT NULL)",
    };
    static const Schema schema{first, second, third};
    return schema;
}

int versionOf(Database &database, const Schema &schema)
{
    // One statement, so that another program's first migration cannot fall between the two.
    const QVariantList found =
        database
            .rows(
                "SELECT user_version, (SELECT count(*) FROM sqlite_master WHERE name = 'players'),"
                " (SELECT count(*) FROM sqlite_master) FROM pragma_user_version")
            .value(0);
    const int version = found.value(0).toInt();
    if (version > schema.size()) {
        throw StorageError(StorageError::Kind::Newer,
                           Database::tr("The data was saved by a newer version of Sobremesa, and "
                                        "has been left untouched. Update Sobremesa to use it."));
    }
    const bool isOurs =
        version > 0 ? found.value(1).toBool() : version == 0 && !found.value(2).toBool();
    if (!isOurs)
        throw StorageError::damage();
    return version;
}

int checkTables(Database &database, const Schema &schema)
{
    const int version = versionOf(database, schema);
    if (definitionsIn(database).contains(definitionsAfter(schema.first(version))))
        return version;
    // Another program may have migrated it meanwhile.
    if (versionOf(database, schema) != version)
        return checkTables(database, schema);
    throw StorageError::damage();
}

void standInForLaterTables(Database &database, int version)
{
    database.run("PRAGMA temp_store = MEMORY");
    for (const QStringList &step : currentSchema().mid(version)) {
        for (QString statement : step)
            database.run(statement.replace("CREATE TABLE", "CREATE TEMP TABLE"));
    }
}

void migrate(Database &database, const Schema &schema)
{
    database.transaction([&] {
        for (const QStringList &step : schema.mid(versionOf(database, schema))) {
            for (const QString &statement : step)
                database.run(statement);
        }
        database.run(QString("PRAGMA user_version = %1").arg(schema.size()));
    });
}

} // namespace sobremesa
