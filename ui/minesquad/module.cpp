#include "ui/minesquad/module.h"

#include "ui/minesquad/key_settings.h"
#include "ui/minesquad/minesquad_page.h"
#include "ui/minesquad/pictures.h"
#include "ui/minesquad/words.h"

namespace sobremesa::minesquad {
namespace {

GameTexts moduleTexts()
{
    GameTexts texts{.title = "Mine Squad",
                    .tagline = Words::tr("Minesweeper on foot and under fire."),
                    .seats = Words::tr("1 player"),
                    .bests = {{"campaign_score", Words::tr("High score")}},
                    .progress = {"score", Words::tr("Score")}};
    for (const bool calm : {false, true}) {
        for (const Mode mode : {Mode::Scout, Mode::Expert}) {
            for (const auto difficulty : {Difficulty::Normal, Difficulty::Easy, Difficulty::Hard}) {
                const Options options{.mode = mode, .difficulty = difficulty, .calm = calm};
                texts.modes.append({modeOf(options), Words::ofMode(options)});
            }
        }
    }
    for (int level = 1; level <= levelCount; ++level)
        texts.bests.append(
            {flawlessFigure(level), Words::tr("Level %L1").arg(level), true, Words::time});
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
            .makePage = makePage<MineSquadPage>,
            .ranking = GameModule::Ranking::ByFirstBest,
            .replayMove = tickLength,
            .replayStep = ticksPerSecond,
            .paintFigure = paintFigure,
            .makeSettings = makeKeySettings};
}

} // namespace sobremesa::minesquad
