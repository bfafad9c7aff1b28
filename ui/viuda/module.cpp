#include "ui/viuda/module.h"

#include "core/viuda/match.h"
#include "ui/common/frame/game_frame.h"
#include "ui/viuda/handset.h"
#include "ui/viuda/lesson/lesson.h"
#include "ui/viuda/pictures.h"
#include "ui/viuda/settings.h"
#include "ui/viuda/setup_view.h"
#include "ui/viuda/viuda_page.h"

namespace sobremesa::viuda {
namespace {

struct ViudaModule {
    Q_DECLARE_TR_FUNCTIONS(ViudaModule)

public:
    static GameTexts texts()
    {
        return {.title = tr("La Viuda"),
                .tagline = tr("Swap cards, knock in time, and never hold the lowest hand."),
                .seats = tr("2 to 9 players"),
                .modes = {{"standard", tr("Standard table")}, {"house", tr("Other tables")}},
                .bests = {{"chips", tr("Chips kept")}},
                .progress = {"rounds", tr("Rounds played")}};
    }
};

GamePage *makeViudaFrame(const PageServices &services)
{
    GameParts parts = GameParts::of<SetupView, ViudaPage>();
    parts.play.makeHandset = makeHandset<ViudaHandset>;
    parts.drawForPhones = ViudaHandset::draw;
    parts.annexes = {
        {[](const PageServices &given) -> Annex * { return new Lesson(given); }, Lesson::title}};
    return new GameFrame(services, gameModule(), parts);
}

QWidget *makeViudaSettings(const PageServices &services)
{
    auto *boxes = new QWidget;
    auto *column = new QVBoxLayout(boxes);
    for (const Option &option :
         {fourColourDeck, jumboIndices, pokerHands, knockWarning, computerRemarks}) {
        auto *box = new OptionBox;
        box->follow(option, services.preferences);
        column->addWidget(box);
    }
    column->addStretch();
    return boxes;
}

} // namespace

GameModule gameModule()
{
    return {.rules = gameRules(),
            .texts = ViudaModule::texts,
            .paintIcon = paintIcon,
            .paintCover = paintCover,
            .makePage = makeViudaFrame,
            .replayMove = std::chrono::milliseconds(2400),
            .paintFigure = paintFigure,
            .makeSettings = makeViudaSettings,
            .mostPhones = mostSeats};
}

} // namespace sobremesa::viuda
