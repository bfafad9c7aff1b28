#include "ui/muertos/module.h"

#include "core/muertos/match.h"
#include "ui/common/frame/game_frame.h"
#include "ui/muertos/art.h"
#include "ui/muertos/figures.h"
#include "ui/muertos/muertos_page.h"
#include "ui/muertos/setup_view.h"
#include "ui/muertos/wording.h"

namespace sobremesa::muertos {
namespace {

struct MuertosModule {
    Q_DECLARE_TR_FUNCTIONS(MuertosModule)
};

QList<GameMode> rankedModes()
{
    QList<GameMode> modes;
    for (const Mode mode : {Mode::Solo, Mode::Daily, Mode::Duel})
        modes.append({Options{mode}.rankedMode(), Wording::title(mode)});
    for (const Level level : {Level::Forgetful, Level::Consistent, Level::Perfect}) {
        modes.append({Options{Mode::Computer, level}.rankedMode(),
                      MuertosModule::tr("Computer: %1").arg(Wording::title(level))});
    }
    for (const Mode mode : {Mode::Thought, Mode::Practice})
        modes.append({Options{mode}.rankedMode(), Wording::title(mode)});
    return modes;
}

GameTexts gameTexts()
{
    return {.title = "Muertos y Heridos",
            .tagline = MuertosModule::tr("Four secret digits, seven lives, and your wits."),
            .seats = MuertosModule::tr("1 or 2 players"),
            .modes = rankedModes(),
            .bests = {{"guesses", MuertosModule::tr("Fewest guesses"), true}},
            .progress = {"guesses", MuertosModule::tr("Guesses"), true}};
}

} // namespace

GameModule gameModule()
{
    return {.rules = gameRules(),
            .texts = gameTexts,
            .paintIcon = art::icon,
            .paintCover = art::cover,
            .makePage = makeFrame<gameModule, SetupView, MuertosPage>,
            .paintFigure = Figure::paint};
}

} // namespace sobremesa::muertos
