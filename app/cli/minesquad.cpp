#include "app/cli/command.h"
#include "core/minesquad/setup.h"

#include <QJsonArray>

namespace sobremesa::cli {
namespace {

int levelFrom(const Arguments &options)
{
    return static_cast<int>(options.integer("level", 1, minesquad::levelCount));
}

void showField(Call &call)
{
    const int level = levelFrom(call.options());
    const QStringList rows = minesquad::newSetup({.level = level}, call.seed()).field.rows();
    call.set("level", level);
    call.set("rows", QJsonArray::fromStringList(rows));
    call.say(rows.join(u'\n'));
}

} // namespace

QList<Command> mineSquadCommands()
{
    return {{"minesquad field",
             {},
             {"--level L", "[--seed N]"},
             QT_TRANSLATE_NOOP("Cli", "Show a field: * mine, @ start, ^ obstacle, # scenery."),
             showField}};
}

} // namespace sobremesa::cli
