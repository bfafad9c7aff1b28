#include "ui/monopolio/module.h"

#include "core/monopolio/ledger.h"
#include "core/monopolio/match.h"
#include "core/monopolio/wording.h"
#include "ui/common/background.h"
#include "ui/common/dialogs.h"
#include "ui/common/exporting.h"
#include "ui/common/frame/game_frame.h"
#include "ui/monopolio/checker/checker_page.h"
#include "ui/monopolio/handset.h"
#include "ui/monopolio/laboratory/laboratory.h"
#include "ui/monopolio/monopolio_page.h"
#include "ui/monopolio/negocios_handset.h"
#include "ui/monopolio/negocios_page.h"
#include "ui/monopolio/pictures.h"
#include "ui/monopolio/setup_view.h"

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
                          {negocios::modeId, QStringLiteral("Negocios")},
                          {"inflation", tr("Inflation")},
                          {"custom", tr("Custom")}},
                .bests = {{"cash", tr("Most cash"), false, Wording::money}},
                .progress = {"cash", tr("Cash at the end"), false, Wording::money}};
    }

    static void exportLedger(QWidget *parent, const Record &record)
    {
        const auto write = [=](const QString &path) {
            Background::run(
                parent, Exporting::doing(path), tr("The ledger cannot be exported."),
                [=](Headway &headway) {
                    LedgerFile::write(path, record, headway, csvSeparator(QLocale::system()));
                },
                [] {});
        };
        Dialogs::chooseFileToSave(parent, tr("Export the ledger"), tr("CSV files (*.csv)"),
                                  tr("monopolio-ledger.csv"), write);
    }

    static GamePage *makeFrame(const PageServices &services)
    {
        GameParts parts = GameParts::of<SetupView, MonopolioPage>();
        parts.annexes = {
            {[](const PageServices &given) -> Annex * { return new Laboratory(given.preferences); },
             [] { return tr("Laboratory"); }},
            {[](const PageServices &given) -> Annex * {
                 return new CheckerPage(given.preferences);
             },
             [] { return tr("Checker"); }}};
        parts.otherPlays[negocios::modeId] = {GameParts::make<NegociosPage>,
                                              makeHandset<NegociosHandset>};
        parts.play.makeHandset = makeHandset<MonopolioHandset>;
        parts.drawForPhones = MonopolioHandset::draw;
        parts.exportLog = exportLedger;
        return new GameFrame(services, gameModule(), parts);
    }
};

} // namespace

GameModule gameModule()
{
    return {.rules = gameRules(),
            .texts = MonopolioModule::texts,
            .paintIcon = pictures::icon,
            .paintCover = pictures::cover,
            .makePage = MonopolioModule::makeFrame,
            .ranking = GameModule::Ranking::PureChance,
            .replayMove = std::chrono::milliseconds(3000),
            .paintFigure = pictures::figure,
            .mostPhones = playerCount,
            .modesOfSkill = {negocios::modeId}};
}

} // namespace sobremesa::monopolio
