#include "ui/viuda/setup_view.h"

#include "core/viuda/notation.h"
#include "ui/viuda/pictures.h"
#include "ui_setup_view.h"

namespace sobremesa::viuda {

SetupView::SetupView(const PageServices &services) : m_ui(std::make_unique<Ui::ViudaSetup>())
{
    Preferences &preferences = services.preferences;
    m_ui->setupUi(this);
    m_ui->example->setPainter(std::bind_front(paintFigure, QString("swap")));
    m_ui->fourColours->setPreferences(preferences);
    m_ui->chips->setRange(1, mostChips);
    rememberNumber(*m_ui->chips, preferences, "viuda/chips", Options{}.chips);
    rememberSwitch(*m_ui->noWilds, preferences, "viuda/no_wilds");
    rememberSwitch(*m_ui->knockAfterSwap, preferences, "viuda/knock_after_swap");
    rememberSwitch(*m_ui->wholeHandSwap, preferences, "viuda/whole_hand_swap");
}

SetupView::~SetupView() = default;

Seating SetupView::seating() const
{
    return {.fewest = fewestSeats,
            .most = mostSeats,
            .usual = Options{}.seats,
            .levels = {{"easy", tr("Computer: easy")},
                       {"normal", tr("Computer: normal")},
                       {"hard", tr("Computer: hard")}},
            .others = PlayerBox::computer(1)};
}

void SetupView::refresh(const QList<Participant> & /*seats*/)
{
    m_ui->retranslateUi(this);
}

MatchRequest SetupView::request(const QList<Participant> &seats)
{
    m_ui->chips->interpretText();
    return {seats, toJson(Options{.chips = m_ui->chips->value(),
                                  .wilds = !m_ui->noWilds->isChecked(),
                                  .knockAfterSwap = m_ui->knockAfterSwap->isChecked(),
                                  .wholeHandSwap = m_ui->wholeHandSwap->isChecked()})};
}

} // namespace sobremesa::viuda
