#include "ui/minesquad/module.h"

#include "core/minesquad/match.h"
#include "ui/common/frame/game_frame.h"
#include "ui/minesquad/key_settings.h"
#include "ui/minesquad/minesquad_page.h"
#include "ui/minesquad/pictures.h"
#include "ui/minesquad/setup_view.h"
#include "ui/minesquad/wording.h"

namespace sobremesa::minesquad {
namespace {

GameTexts moduleTexts()
{
    GameTexts texts{.title = "Mine Squad",
                    .tagline = Wording::tr("Minesweeper on foot and under fire."),
                    .seats = Wording::tr("1 player"),
                    .bests = {{"campaign_score", Wording::tr("High score")}},
                    .progress = {"score", Wording::tr("Score")}};
    for (const bool calm : {false, true}) {
        for (const Mode mode : {Mode::Scout, Mode::Expert}) {
            for (const auto difficulty : {Difficulty::Normal, Difficulty::Easy, Difficulty::Hard}) {
                const Options options{.mode = mode, .difficulty = difficulty, .calm = calm};
                texts.modes.append({modeOf(options), Wording::ofMode(options)});
            }
        }
    }
    for (int level = 1; level <= levelCount; ++level)
        texts.bests.append(
            {flawlessFigure(level), Wording::tr("Level %L1").arg(level), true, Wording::time});
    return texts;
}

QWidget *makeKeySettings(const PageServices &services)
{
    return new KeySettings(services.preferences);
}

} // namespace

GameModule gameModule()
{
    return {.rules = gameRules(),
            .texts = moduleTexts,
            .paintIcon = paintIcon,
            .paintCover = paintCover,
            .makePage = makeFrame<gameModule, SetupView, MineSquadPage>,
            .ranking = GameModule::Ranking::ByFirstBest,
            .replayMove = tickLength,
            .replayStep = ticksPerSecond,
            .paintFigure = paintFigure,
            .makeSettings = makeKeySettings};
}

} // namespace sobremesa::minesquad
