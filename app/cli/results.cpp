#include "app/cli/stored_data.h"
#include "app/game_rules.h"
#include "core/storage/examination.h"
#include "core/storage/marks.h"
#include "core/storage/pooling.h"
#include "core/text/files.h"

namespace sobremesa::cli {
namespace {

QDate dateFrom(const Arguments &options, const QString &option)
{
    if (!options.has(option))
        return {};
    const QDate date = QDate::fromString(options.text(option), "yyyy-MM-dd");
    if (!date.isValid())
        throw UsageError(Cli::tr("--%1 takes a date as in 2026-03-31, not “%2”.")
                             .arg(option, excerpt(options.text(option))));
    return date;
}

void exportResults(Call &call)
{
    const Arguments &options = call.options();
    matches::Scope scope{.game =
                             options.has("game") ? options.oneOf("game", allGameIds()) : QString(),
                         .from = dateFrom(options, "from"),
                         .to = dateFrom(options, "to")};
    if (scope.to.isValid() && scope.from > scope.to)
        throw UsageError(Cli::tr("--from is later than --to."));
    withDatabase(call, Intent::Read, [&](Database &database) {
        scope.group = existingGroupFrom(call, database);
        const TableRows rows = marks::everyResult(database, scope, allGameRules());
        writeFile(call.operand(0), tableForFile(rows, call.operand(0)));
        const auto count = static_cast<int>(rows.size()) - 1;
        call.set("rows", count);
        call.say(Cli::tr("%Ln result(s) written to “%1”.", nullptr, count).arg(call.operand(0)));
    });
}

void backUpData(Call &call)
{
    withDatabase(call, Intent::Read, [&](Database &database) {
        examination::checkAll(database);
        writeBackup(database, call.operand(0));
        call.set("file", call.operand(0));
        call.say(Cli::tr("The backup was written to “%1”.").arg(call.operand(0)));
    });
}

void mergeData(Call &call)
{
    Headway unwatched;
    const Gathering gathering(call.operands(), unwatched);
    QJsonArray skipped;
    for (const auto &[path, why] : gathering.sources) {
        if (why.isEmpty())
            continue;
        skipped.append(QJsonObject{{"path", path}, {"reason", why}});
        printError("sobremesa-cli",
                   Cli::tr("“%1” is skipped: %2").arg(QDir::toNativeSeparators(path), why));
    }
    if (skipped.size() == gathering.sources.size())
        throw Error(Cli::tr("Nothing could be read, so nothing was merged."));
    withDatabase(call, Intent::Write, [&](Database &database) {
        const pooling::Report report =
            pooling::merge(database, gathering, joinValuesOf(allGameRules()));
        call.set("players_added", report.playersAdded);
        call.set("results_added", report.resultsAdded);
        call.set("skipped", skipped);
        call.say(report.lines().join(u'\n'));
    });
}

} // namespace

QList<Command> resultsCommands()
{
    return {
        {"results export",
         {"FILE"},
         {"[--group NAME]", "[--game GAME]", "[--from DATE]", "[--to DATE]"},
         QT_TRANSLATE_NOOP(
             "Cli",
             "Write a row for each person in each match, as CSV, or as .xlsx by the file’s name."),
         exportResults},
        {"data backup",
         {"FILE"},
         {},
         QT_TRANSLATE_NOOP("Cli", "Write all players, results and unfinished matches to one file."),
         backUpData},
        {"data merge",
         {"PATH..."},
         {},
         QT_TRANSLATE_NOOP("Cli", "Add other computers’ backups or data folders to this one."),
         mergeData}};
}

} // namespace sobremesa::cli
