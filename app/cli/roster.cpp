#include "app/cli/command.h"
#include "app/game_rules.h"
#include "core/storage/class_list.h"
#include "core/storage/players.h"
#include "core/text/csv.h"
#include "core/text/files.h"
#include "core/text/names.h"

#include <QJsonArray>

namespace sobremesa::cli {
namespace {

enum class Intent : std::uint8_t { Read, Write };

[[noreturn]] void reportDamage(const DataFolder &folder)
{
    QStringList said{Cli::tr("The database was damaged, and has been set aside as “%1”.")
                         .arg(QDir::toNativeSeparators(folder.setAsideDamaged()))};
    if (const auto backup = folder.offeredBackup()) {
        said << Cli::tr("“roster restore” brings back the backup of %1.")
                    .arg(QLocale().toString(*backup, QLocale::ShortFormat));
    }
    throw Error(said.join(u' '));
}

std::unique_ptr<Database> openFor(Intent intent, const DataFolder &folder)
{
    try {
        return folder.open();
    } catch (const StorageError &error) {
        const bool mayRead =
            intent == Intent::Read && error.kind() == StorageError::Kind::Unavailable;
        if (auto database = mayRead ? folder.openToRead() : nullptr)
            return database;
        throw;
    }
}

/// The work is done by now, so only damage is worth a word.
void backUpQuietly(const DataFolder &folder, Database &database)
{
    try {
        folder.backUp(database);
    } catch (const StorageError &error) {
        if (error.kind() == StorageError::Kind::Damaged)
            throw;
    }
}

/// Does the work, and makes the whole roster part of the result.
void withRoster(Call &call, Intent intent, const std::function<void(Database &)> &work)
{
    const DataFolder folder = call.options().dataFolder();
    try {
        const auto database = openFor(intent, folder);
        work(*database);
        QJsonArray listed;
        for (const Player &player : call.wantsJson() ? players::all(*database) : QList<Player>())
            listed.append(QJsonObject{{"name", player.name}});
        call.set("players", listed);
        if (intent == Intent::Write)
            backUpQuietly(folder, *database);
    } catch (const StorageError &error) {
        if (error.kind() == StorageError::Kind::Damaged)
            reportDamage(folder);
        throw;
    }
}

void addPlayer(Call &call)
{
    QString name;
    try {
        name = cleanName(call.operand(0));
    } catch (const Error &error) {
        throw UsageError(error.message());
    }
    withRoster(call, Intent::Write, [&](Database &database) {
        const auto [player, isNew] = players::add(database, name);
        call.set("name", player.name);
        call.set("added", isNew);
        call.say(
            (isNew ? Cli::tr("%1 is now in the roster.") : Cli::tr("%1 was in the roster already."))
                .arg(player.name));
    });
}

void listPlayers(Call &call)
{
    withRoster(call, Intent::Read, [&](Database &database) {
        for (const Player &player : players::all(database))
            call.say(player.name);
    });
}

void importPlayers(Call &call)
{
    const ClassList list = readClassList(readFile(call.operand(0), CsvReader::limitInMiB));
    withRoster(call, Intent::Write, [&](Database &database) {
        const ImportReport report = importClassList(database, list);
        call.set("added", report.added);
        call.set("existing", report.alreadyThere);
        call.set("repeated", QJsonArray::fromStringList(report.repeated));
        call.say(report.sentences().join(u'\n'));
    });
}

void exportPlayers(Call &call)
{
    withRoster(call, Intent::Read, [&](Database &database) {
        writeFile(call.operand(0), exportRoster(database, allGameIds()));
        call.say(Cli::tr("The roster was written to “%1”.").arg(call.operand(0)));
    });
}

void restorePlayers(Call &call)
{
    call.options().dataFolder().restoreOfferedBackup();
    listPlayers(call);
}

} // namespace

QList<Command> rosterCommands()
{
    return {{"roster add", {"NAME"}, {}, QT_TRANSLATE_NOOP("Cli", "Add a player."), addPlayer},
            {"roster list", {}, {}, QT_TRANSLATE_NOOP("Cli", "List the players."), listPlayers},
            {"roster import",
             {"FILE"},
             {},
             QT_TRANSLATE_NOOP("Cli", "Add the names of a class list in CSV."),
             importPlayers},
            {"roster export",
             {"FILE"},
             {},
             QT_TRANSLATE_NOOP("Cli", "Write the players and their results as CSV."),
             exportPlayers},
            {"roster restore",
             {},
             {},
             QT_TRANSLATE_NOOP(
                 "Cli", "Bring back the latest backup, after the database was found damaged."),
             restorePlayers}};
}

} // namespace sobremesa::cli
