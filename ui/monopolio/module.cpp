#include "ui/monopolio/module.h"

#include "ui/monopolio/monopolio_page.h"
#include "ui/monopolio/pictures.h"

namespace sobremesa::monopolio {
namespace {

struct MonopolioModule {
    Q_DECLARE_TR_FUNCTIONS(MonopolioModule)

public:
    static GameTexts texts()
    {
        return {.title = QStringLiteral("Monopolio"),
                .tagline = tr("Throw the dice, pay the rent, and see who goes broke."),
                .seats = tr("1 to 4 people"),
                .modes = {{"original", tr("Original")},
                          {"inflation", tr("Inflation")},
                          {"custom", tr("Custom")}}};
    }
};

} // namespace

GameModule gameModule()
{
    return {.rules = gameRules(),
            .texts = MonopolioModule::texts,
            .paintIcon = pictures::icon,
            .paintCover = pictures::cover,
            .makePage = makePage<MonopolioPage>,
            .ranking = GameModule::Ranking::PureChance,
            .replayMove = std::chrono::milliseconds(3000),
            .paintFigure = pictures::figure};
}

} // namespace sobremesa::monopolio
