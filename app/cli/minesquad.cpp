#include "app/cli/command.h"
#include "core/match/record_json.h"
#include "core/minesquad/autoplayer.h"
#include "core/minesquad/match.h"
#include "core/text/files.h"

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

template <typename Enum, std::size_t count>
void readChoice(const Arguments &options, const QString &name,
                const std::array<const char *, count> &ids, Enum &choice)
{
    const QStringList choices(ids.begin(), ids.end());
    if (options.has(name))
        choice = static_cast<Enum>(choices.indexOf(options.oneOf(name, choices)));
}

minesquad::Options levelOptionsFrom(const Arguments &arguments)
{
    minesquad::Options options{.level = levelFrom(arguments), .calm = arguments.has("calm")};
    options.wholeCampaign = options.level == 1;
    readChoice(arguments, "mode", minesquad::modeIds, options.mode);
    readChoice(arguments, "sapper", minesquad::sapperIds, options.sapper);
    readChoice(arguments, "difficulty", minesquad::difficultyIds, options.difficulty);
    return options;
}

QString endOfLevel(minesquad::Status status)
{
    switch (status) {
    case minesquad::Status::Cleared:
        return Cli::tr("The level was cleared.");
    case minesquad::Status::OutOfEnergy:
        return Cli::tr("The level was lost: no energy left.");
    case minesquad::Status::OutOfBeacons:
        return Cli::tr("The level was lost: too few beacons left.");
    default:
        return Cli::tr("The autoplayer gave up after 30 minutes of game time.");
    }
}

void autoplay(Call &call)
{
    const minesquad::Options options = levelOptionsFrom(call.options());
    const Participant computer{.kind = Participant::Kind::Computer, .name = "Colibrí"};
    Record record = minesquad::gameRules().newRecord({computer}, toJson(options), call.seed());
    record.chosenSeed = call.options().has("seed");
    minesquad::MineSquadMatch match(record);
    int harm = 0;
    QObject::connect(&match, &minesquad::MineSquadMatch::happened, &match,
                     [&](const minesquad::Event &event) {
                         if (const auto *harmed = std::get_if<minesquad::Harmed>(&event))
                             harm += harmed->energy;
                     });
    const minesquad::View &view = match.view();
    minesquad::Autoplayer player(view);
    while (!match.isFinished() && view.tick < minesquad::autoplayLimitTicks)
        match.play(player.decide());
    if (call.options().has("record"))
        writeFile(call.options().text("record"), writeRecord(match.record()));

    call.set("level", options.level);
    call.set("cleared", view.status == minesquad::Status::Cleared);
    call.set("mines_stepped", view.craters);
    call.set("mines_left", view.minesLeft);
    call.set("energy_lost", harm);
    call.set("score", view.score);
    call.set("ticks", view.tick);
    call.say(endOfLevel(view.status));
    call.say(Cli::tr("Score: %L1").arg(view.score));
    call.say(Cli::tr("Time: %L1 s (%L2 ticks)")
                 .arg(view.tick / minesquad::ticksPerSecond)
                 .arg(view.tick));
    call.say(Cli::tr("Mines stepped on: %L1").arg(view.craters));
    call.say(Cli::tr("Energy lost: %L1").arg(harm));
}

} // namespace

QList<Command> mineSquadCommands()
{
    return {
        {"minesquad field",
         {},
         {"--level L", "[--seed N]"},
         QT_TRANSLATE_NOOP("Cli", "Show a field: * mine, @ start, ^ obstacle, # scenery."),
         showField},
        {"minesquad autoplay",
         {},
         {"--level L", "[--seed N]", "[--record FILE]", "[--mode scout|expert]",
          "[--sapper blaze|piper]", "[--difficulty easy|normal|hard]", "[--calm]"},
         QT_TRANSLATE_NOOP("Cli", "Let the computer play a level, seeing only what a person sees."),
         autoplay}};
}

} // namespace sobremesa::cli
