#include "ui/monopolio/setup_view.h"

#include "core/monopolio/negocios/game.h"
#include "core/monopolio/negocios/phrases.h"
#include "core/text/error.h"
#include "ui/common/page.h"
#include "ui_setup_view.h"

namespace sobremesa::monopolio {

SetupView::SetupView(const PageServices &services)
    : m_players(services.players), m_ui(std::make_unique<Ui::MonopolioSetup>())
{
    m_ui->setupUi(this);
    m_ui->preview->setMinimumHeight(0);
    m_ui->preview->setInPlay(false);
    m_ui->ruleSet->offerNegocios();
    m_ui->ruleSet->setUp(services.preferences, "monopolio/rules", "original");
    m_ui->ruleSet->setColumns(3);
    connect(m_ui->ruleSet, &RulesPicker::changed, this, &GameSetup::changed);
}

SetupView::~SetupView() = default;

Seating SetupView::seating() const
{
    if (m_ui->ruleSet->isNegocios()) {
        using enum negocios::Level;
        Seating seating{.fewest = playerCount,
                        .others = PlayerBox::computer(static_cast<int>(Normal)),
                        .reasonForLot =
                            tr("Whoever moves first has the first pick of the places.")};
        for (const negocios::Level level : {Easy, Normal, Hard})
            seating.levels.append(
                {negocios::levelIds[static_cast<int>(level)], negocios::Phrases::title(level)});
        return seating;
    }
    return {.fewest = playerCount,
            .levels = {{"dice", tr("Computer")}},
            .others = PlayerBox::computer(),
            .reasonForLot = tr("Under inflation, whoever moves first goes bankrupt more often.")};
}

void SetupView::refresh(const QList<Participant> &seats)
{
    m_ui->retranslateUi(this);
    setHelpHeading(*this, m_ui->ruleSet->isNegocios() ? "Negocios" : "");
    m_ui->preview->setPlayers(Avatar::ofSeats(seats, m_players));
    m_ui->preview->setScene(
        {.view = openingView(m_ui->ruleSet->settings().value_or(Options{})),
         .deeds = m_ui->ruleSet->isNegocios() ? std::optional(Deeds{}) : std::nullopt});
}

MatchRequest SetupView::request(const QList<Participant> &seats)
{
    if (m_ui->ruleSet->isNegocios())
        return {seats, negocios::setupJson()};
    if (const auto options = m_ui->ruleSet->settings())
        return {seats, toJson(*options)};
    throw Error(m_ui->ruleSet->pointAtFault());
}

} // namespace sobremesa::monopolio
