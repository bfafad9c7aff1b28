#include "app/cli/command.h"
#include "core/match/record_json.h"
#include "core/minesquad/autoplayer.h"
#include "core/minesquad/grade.h"
#include "core/minesquad/match.h"
#include "core/text/files.h"

#include <QJsonArray>

namespace sobremesa::cli {
namespace {

// lupdate takes the qualifier of a return type for the context of the function's texts.
using SquadOptions = minesquad::Options;

template <typename Enum, std::size_t count>
void readChoice(const Arguments &options, const QString &name,
                const std::array<const char *, count> &ids, Enum &choice)
{
    const QStringList choices(ids.begin(), ids.end());
    if (options.has(name))
        choice = static_cast<Enum>(choices.indexOf(options.oneOf(name, choices)));
}

minesquad::FreeField freeFieldFrom(const Arguments &arguments, int level)
{
    using minesquad::FreeField;
    const auto number = [&](const QString &option, int lowest, int highest, int usual) {
        return arguments.has(option) ? static_cast<int>(arguments.integer(option, lowest, highest))
                                     : std::max(usual, lowest);
    };
    const int grade = number("grade", 1, minesquad::highestGrade, minesquad::gradeOfLevel(level));
    return {level,
            number("mines", FreeField::fewestMines(grade), FreeField::mostMines,
                   minesquad::minesOf(level)),
            grade};
}

/// From --code or --day, each of which says all that there is to say of a field.
SquadOptions onNamedField(const Arguments &arguments, const SquadOptions &options)
{
    const QString option = arguments.has("code") ? "code" : "day";
    for (const QString other : {"level", "seed", "mines", "grade", "day"}) {
        if (other != option && arguments.has(other))
            throw UsageError(
                Cli::tr("--%1 names a whole field, so it takes no --%2.").arg(option, other));
    }
    if (option == "day" && options.difficulty != minesquad::Difficulty::Normal)
        throw UsageError(Cli::tr("The field of the day is played with --difficulty normal."));
    const QString text = arguments.text(option);
    if (const auto field = minesquad::FreeField::fromCode(text); field && option == "code")
        return options.on(*field);
    if (const QDate day = QDate::fromString(text, Qt::ISODate); day.isValid() && option == "day")
        return options.onFieldOf(day);
    throw UsageError((option == "code"
                          ? Cli::tr("--code “%1” is no field’s code. A sign may be mistyped.")
                          : Cli::tr("--day must be a date such as 2026-03-31, not “%1”."))
                         .arg(excerpt(text)));
}

SquadOptions levelOptionsFrom(const Arguments &arguments, int usualRules)
{
    minesquad::Options options{.calm = arguments.has("calm")};
    options.rulesVersion =
        arguments.has("rules")
            ? static_cast<int>(arguments.integer("rules", 1, minesquad::latestRules))
            : usualRules;
    readChoice(arguments, "mode", minesquad::modeIds, options.mode);
    readChoice(arguments, "sapper", minesquad::sapperIds, options.sapper);
    readChoice(arguments, "difficulty", minesquad::difficultyIds, options.difficulty);
    const bool isNamed = arguments.has("code") || arguments.has("day");
    const bool isFree = isNamed || arguments.has("mines") || arguments.has("grade");
    if (isFree && ((arguments.has("mode") && options.mode != minesquad::Mode::Expert) ||
                   (arguments.has("rules") && options.rulesVersion == 1)))
        throw UsageError(Cli::tr("A free field is played with --mode expert and --rules 2."));
    if (isNamed)
        return onNamedField(arguments, options);
    options.level = static_cast<int>(arguments.integer("level", 1, minesquad::levelCount));
    options.wholeCampaign = options.level == 1;
    return isFree ? options.on(freeFieldFrom(arguments, options.level)) : options;
}

/// A field that is named has its own.
Seed seedFor(Call &call)
{
    return call.options().has("code") || call.options().has("day") ? 0 : call.seed();
}

void showField(Call &call)
{
    const minesquad::Options options = levelOptionsFrom(call.options(), minesquad::latestRules);
    const minesquad::Setup setup = minesquad::newSetup(options, seedFor(call));
    const QStringList rows = setup.field.rows();
    call.set("level", options.level);
    call.set("rows", QJsonArray::fromStringList(rows));
    call.say(rows.join(u'\n'));
    if (options.grade() == 0)
        return;
    const auto grading = minesquad::gradingOf(setup.field.layout, setup.field.mines);
    call.set("grade", grading.grade());
    call.set("stalls", grading.stalls);
    call.set("deep_stalls", grading.deepStalls);
    call.say(Cli::tr("Grade %1. Stalls: %2. Deep ones: %3.")
                 .arg(grading.grade())
                 .arg(grading.stalls)
                 .arg(grading.deepStalls));
    if (const auto &free = setup.options.freeField) {
        call.set("code", free->code());
        call.say(Cli::tr("Code: %1").arg(free->code()));
    }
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
    // Its answers for a seed are released, so the later rules must be asked for.
    const minesquad::Options options = levelOptionsFrom(call.options(), 1);
    const Participant computer{.kind = Participant::Kind::Computer, .name = "Colibrí"};
    Record record = minesquad::gameRules().newRecord({computer}, toJson(options), seedFor(call));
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
    call.set("rules", options.rulesVersion);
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
    if (options.rulesVersion == 1 && !call.options().has("rules"))
        call.say(Cli::tr(
            "This was version 1 of the rules. With --rules 2 it plays as the window does."));
}

} // namespace

QList<Command> mineSquadCommands()
{
    const QStringList ofField{"--level L",   "[--seed N]",  "[--mode scout|expert]",
                              "[--mines N]", "[--grade G]", "[--code CODE]",
                              "[--day DATE]"};
    return {
        {"minesquad field",
         {},
         ofField,
         QT_TRANSLATE_NOOP("Cli", "Show a field: * mine, @ start, ^ obstacle, # scenery."),
         showField},
        {"minesquad autoplay",
         {},
         ofField + QStringList{"[--rules 1|2]", "[--record FILE]", "[--sapper blaze|piper]",
                               "[--difficulty easy|normal|hard]", "[--calm]"},
         QT_TRANSLATE_NOOP("Cli", "Let the computer play a level, seeing only what a person sees."),
         autoplay}};
}

} // namespace sobremesa::cli
