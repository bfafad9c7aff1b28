#include "app/cli/command.h"
#include "app/game_rules.h"
#include "core/storage/class_list.h"
#include "core/storage/players.h"
#include "core/text/csv.h"
#include "core/text/files.h"
#include "core/text/names.h"
#include "core/text/settings_file.h"

#include <QJsonArray>

namespace sobremesa::cli {
namespace {

enum class Intent : std::uint8_t { Read, Write };

[[noreturn]] void reportLoss(const DataFolder &folder, const QString &aside)
{
    QStringList said{aside.isEmpty()
                         ? Cli::tr("The database is missing.")
                         : Cli::tr("The database was damaged, and has been set aside as “%1”.")
                               .arg(QDir::toNativeSeparators(aside))};
    if (const auto backup = folder.offeredBackup()) {
        said << Cli::tr("“roster restore” brings back the backup of %1.")
                    .arg(QLocale().toString(*backup, QLocale::ShortFormat));
    } else {
        said << Cli::tr("“roster restore” brings back what can still be read in it.");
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

/// The work is done and stands by now, so whatever is wrong is left for the next command to find.
void backUpQuietly(const DataFolder &folder, Database &database)
{
    try {
        folder.backUp(database);
    } catch (const StorageError &) {
        return;
    }
}

/// Does the work, and makes the whole roster part of the result.
void withRoster(Call &call, Intent intent, const std::function<void(Database &)> &work)
{
    const DataFolder folder = call.options().dataFolder();
    try {
        const auto database = openFor(intent, folder);
        // First, so that nothing is confirmed and then set aside.
        if (intent == Intent::Write)
            folder.check(*database);
        work(*database);
        QJsonArray listed;
        for (const Player &player : call.wantsJson() ? players::all(*database) : QList<Player>())
            listed.append(QJsonObject{{"name", player.name}});
        call.set("players", listed);
        if (intent == Intent::Write)
            backUpQuietly(folder, *database);
    } catch (const StorageError &error) {
        if (const auto aside = error.mayBeDamage() ? folder.setAsideIfDamaged() : std::nullopt)
            reportLoss(folder, *aside);
        if (error.kind() == StorageError::Kind::Damaged)
            throw StorageError::diskFailure();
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
                .arg(isolated(player.name)));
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
    const DataFolder folder = call.options().dataFolder();
    const ValueJoin join = joinValuesOf(allGameRules());
    if (call.operand(0).isEmpty())
        folder.restoreOfferedBackup(join);
    else if (const QVariantMap settings = folder.bringIn(call.operand(0), join);
             !settings.isEmpty())
        changeSettingsFile(folder.settingsPath(), settings);
    listPlayers(call);
    backUpQuietly(folder, *folder.open());
}

} // namespace

QList<Command> rosterCommands()
{
    return {
        {"roster add", {"NAME"}, {}, QT_TRANSLATE_NOOP("Cli", "Add a player."), addPlayer},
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
         {"[FILE]"},
         {},
         QT_TRANSLATE_NOOP(
             "Cli",
             "After damage, bring back the latest backup and all that can still be read; or add the data in FILE."),
         restorePlayers}};
}

} // namespace sobremesa::cli
