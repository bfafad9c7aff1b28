#include "ui/minesquad/module.h"

#include "core/minesquad/grade.h"
#include "core/minesquad/match.h"
#include "ui/common/frame/game_frame.h"
#include "ui/minesquad/control_settings.h"
#include "ui/minesquad/minesquad_page.h"
#include "ui/minesquad/pictures.h"
#include "ui/minesquad/setup_view.h"
#include "ui/minesquad/wording.h"

// The macro does not work in a namespace.
static void linkMusic()
{
    Q_INIT_RESOURCE(music);
}

namespace sobremesa::minesquad {
namespace {

GameTexts moduleTexts()
{
    GameTexts texts{.title = "Mine Squad",
                    .tagline = Wording::tr("Minesweeper on foot and under fire."),
                    .seats = Wording::tr("1 player"),
                    .bests = {{"campaign_score", Wording::tr("High score")}},
                    .progress = {"score", Wording::tr("Score")}};
    const auto list = [&](const Options &options) {
        if (const QString id = modeOf(options);
            std::ranges::count(texts.modes, id, &GameMode::id) == 0)
            texts.modes.append({id, Wording::ofMode(options)});
    };
    const std::vector<Options> ways = everyWayToPlay(latestRules);
    std::ranges::for_each(ways, list);
    for (const Options &options : ways)
        list(options.on({}));
    for (const Options &options : ways)
        list(options.onFieldOf(QDate::fromJulianDay(0)));
    std::ranges::for_each(everyWayToPlay(1), list);

    texts.bests.append({scoreFigure(Options().on({})), Wording::tr("Best field")});
    for (int grade = 1; grade <= highestGrade; ++grade)
        texts.bests.append({gradeFigure(grade), Wording::tr("Grade %L1").arg(grade)});
    for (int level = 1; level <= levelCount; ++level)
        texts.bests.append(
            {flawlessFigure(level), Wording::tr("Level %L1").arg(level), true, Wording::time});
    return texts;
}

QWidget *makeControlSettings(const PageServices &services)
{
    return new ControlSettings(services.preferences);
}

} // namespace

GameModule gameModule()
{
    linkMusic();
    return {.rules = gameRules(),
            .texts = moduleTexts,
            .paintIcon = paintIcon,
            .paintCover = paintCover,
            .makePage = makeFrame<gameModule, SetupView, MineSquadPage>,
            .ranking = GameModule::Ranking::ByFirstBest,
            .replayMove = tickLength,
            .replayStep = ticksPerSecond,
            .paintFigure = paintFigure,
            .makeSettings = makeControlSettings};
}

} // namespace sobremesa::minesquad
