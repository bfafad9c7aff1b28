#include "ui/muertos/module.h"

#include "core/muertos/match.h"
#include "ui/common/frame/game_frame.h"
#include "ui/muertos/art.h"
#include "ui/muertos/contest_page.h"
#include "ui/muertos/figures.h"
#include "ui/muertos/handset.h"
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
    modes.append({contest::modeId, Wording::contest()});
    return modes;
}

GameTexts gameTexts()
{
    return {.title = "Muertos y Heridos",
            .tagline = MuertosModule::tr("Four secret digits, seven lives, and your wits."),
            .seats = MuertosModule::tr("1 to 60 players"),
            .modes = rankedModes(),
            .bests = {{"guesses", MuertosModule::tr("Fewest guesses"), true}},
            .progress = {"guesses", MuertosModule::tr("Guesses"), true}};
}

GamePage *makeMuertosFrame(const PageServices &services)
{
    GameParts parts = GameParts::of<SetupView, MuertosPage>();
    parts.play.makeHandset = makeHandset<MuertosHandset>;
    parts.otherPlays[contest::modeId] = {GameParts::make<ContestPage>, makeHandset<ContestHandset>};
    // The answers to the computer are typed at the computer.
    parts.otherPlays[Options{Mode::Thought}.rankedMode()] = {parts.play.makePage};
    parts.drawForPhones = PhoneParts::draw;
    return new GameFrame(services, gameModule(), parts);
}

} // namespace

GameModule gameModule()
{
    return {.rules = gameRules(),
            .texts = gameTexts,
            .paintIcon = art::icon,
            .paintCover = art::cover,
            .makePage = makeMuertosFrame,
            .paintFigure = Figure::paint,
            .fewestPhones = contest::Rules::fewestSeats,
            .mostPhones = contest::mostPlayers};
}

} // namespace sobremesa::muertos
