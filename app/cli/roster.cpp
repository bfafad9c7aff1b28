#include "app/cli/stored_data.h"
#include "app/game_rules.h"
#include "core/storage/class_list.h"
#include "core/storage/groups.h"
#include "core/storage/players.h"
#include "core/text/csv.h"
#include "core/text/files.h"
#include "core/text/names.h"
#include "core/text/settings_file.h"

#include <QJsonArray>

namespace sobremesa::cli {
namespace {

/// Everyone, or the group's members.
QList<Player> playersOf(const Call &call, Database &database)
{
    QList<Player> listed = players::all(database);
    if (const QString key = nameKey(groupFrom(call)); !key.isEmpty()) {
        listed.removeIf([&](const Player &player) {
            return std::ranges::count(player.groups, key, nameKey) == 0;
        });
    }
    return listed;
}

QJsonArray listed(const Call &call, Database &database)
{
    QJsonArray json;
    for (const Player &player : call.wantsJson() ? playersOf(call, database) : QList<Player>())
        json.append(QJsonObject{{"name", player.name},
                                {"groups", QJsonArray::fromStringList(player.groups)}});
    return json;
}

/// Does the work, and makes the roster part of the result.
void withRoster(Call &call, Intent intent, const std::function<void(Database &)> &work)
{
    groupFrom(call);
    withDatabase(call, intent, [&](Database &database) {
        work(database);
        call.set("players", listed(call, database));
    });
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
        const Enrolment done = enrol(database, {name}, groupFrom(call)).first();
        const Player &player = done.player;
        const bool isNew = done.isNew();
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
        existingGroupFrom(call, database);
        for (const Player &player : playersOf(call, database))
            call.say(player.name);
    });
}

ListOptions listOptionsFrom(const Arguments &options)
{
    ListOptions chosen{.sheet = options.has("sheet") ? options.text("sheet") : QString()};
    if (options.has("name-columns"))
        chosen.columns = options.text("name-columns").split(u',');
    if (options.has("encoding")) {
        const QStringList ids(encodingIds.begin(), encodingIds.end());
        chosen.encoding = static_cast<Encoding>(ids.indexOf(options.oneOf("encoding", ids)));
    }
    return chosen;
}

void reportImport(Call &call, const ClassList &list, const QList<Enrolment> &plan)
{
    const ImportReport report = ImportReport::of(plan, list);
    QJsonArray skipped;
    for (const auto &[line, why] : list.skipped) {
        skipped.append(QJsonObject{{"line", line}, {"reason", why}});
        call.say(Cli::tr("Line %1 is skipped: %2").arg(QString::number(line), why));
    }
    call.set("names", QJsonArray::fromStringList(list.names));
    call.set("skipped", skipped);
    call.set("added", report.added);
    call.set("existing", report.alreadyThere);
    call.set("repeated", QJsonArray::fromStringList(report.repeated));
    if (!call.options().has("dry-run")) {
        call.say(report.sentences().join(u'\n'));
        return;
    }
    for (const QString &name : list.names)
        call.say(name);
    call.say(Cli::tr("%n player(s) would be added. Nothing has changed.", nullptr, report.added));
}

/// It makes no folder, and migrates no database.
void tryImport(Call &call, const ClassList &list)
{
    const auto database = call.options().dataFolder().openToRead();
    const QString typed = groupFrom(call);
    const QString group =
        typed.isEmpty()
            ? typed
            : groups::nameToUse(database ? groups::all(*database) : QList<Group>(), typed);
    reportImport(
        call, list,
        Enrolment::plan(database ? players::all(*database) : QList<Player>(), list.names, {group}));
    call.set("players", database ? listed(call, *database) : QJsonArray());
}

void importPlayers(Call &call)
{
    Headway unwatched;
    const ListOptions options = listOptionsFrom(call.options());
    const ClassList list =
        readClassList(readFile(call.operand(0), CsvReader::limitInMiB), options, unwatched);
    if (call.options().has("dry-run")) {
        tryImport(call, list);
        return;
    }
    withRoster(call, Intent::Write, [&](Database &database) {
        reportImport(call, list, enrol(database, list.names, groupFrom(call)));
    });
}

void exportPlayers(Call &call)
{
    withRoster(call, Intent::Read, [&](Database &database) {
        writeFile(call.operand(0),
                  exportRoster(database, allGameIds(), existingGroupFrom(call, database)));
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
        {"roster add",
         {"NAME"},
         {"[--group NAME]"},
         QT_TRANSLATE_NOOP("Cli", "Add a player."),
         addPlayer},
        {"roster list",
         {},
         {"[--group NAME]"},
         QT_TRANSLATE_NOOP("Cli", "List the players."),
         listPlayers},
        {"roster import",
         {"FILE"},
         {"[--group NAME]", "[--name-columns LIST]", "[--sheet NAME]", "[--encoding NAME]",
          "[--dry-run]"},
         QT_TRANSLATE_NOOP(
             "Cli",
             "Add the names of a class list in CSV, .xlsx or .ods. LIST has headings or column numbers."),
         importPlayers},
        {"roster export",
         {"FILE"},
         {"[--group NAME]"},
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
