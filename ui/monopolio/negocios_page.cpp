#include "ui/monopolio/negocios_page.h"

#include "ui/common/keys.h"
#include "ui/monopolio/route_panel.h"

#include <QKeyEvent>

namespace sobremesa::monopolio {

NegociosPage::NegociosPage(const PageServices &services)
    : PlayPageOf(services), m_routes(new RoutePanel(this))
{
    constexpr int linesForPlot = 35;
    addControls({m_routes}, linesForPlot);
    setHelpHeading(*this, "Negocios");
    m_routes->setPreferences(services.preferences);
    connect(m_routes, &RoutePanel::choiceChanged, this,
            [this] { board().setMarks(m_routes->marks(), m_routes->spareDie()); });
    connect(m_routes, &RoutePanel::moveChosen, this, [this](negocios::Move move) {
        if (table().sit(view().turn))
            client().send(move);
    });
    connect(m_routes, &RoutePanel::hurryChosen, this, &NegociosPage::hurry);
    connect(m_routes, &RoutePanel::hintChosen, this, &NegociosPage::offerHint);
    connect(m_routes, &RoutePanel::speedChanged, this, [this] { setActing(isActing()); });
    connect(m_routes, &RoutePanel::complained, this, &NegociosPage::announce);
    connect(&board(), &BoardView::squareClicked, m_routes, &RoutePanel::chooseSquare);
    connect(&board(), &BoardView::squareDoubleClicked, this, [this](Square square) {
        if (m_routes->spareDie() > 0 && m_routes->chooseSquare(square))
            m_routes->confirm();
    });
}

Scene NegociosPage::sceneNow() const
{
    return {.view = view(), .deeds = view().deeds, .dice = view().dice};
}

void NegociosPage::matchChanged()
{
    BoardPage::matchChanged();
    if (!hasMatch())
        return;
    setActing(false);
    connect(&client(), &AnyClient::seatsChanged, this, [this] {
        if (!isActing())
            showControls();
    });
}

void NegociosPage::setActing(bool isActing)
{
    table().driver().setSpeed(m_routes->speed());
    table().driver().setHeld(isActing);
}

void NegociosPage::moved()
{
    const std::vector<negocios::Event> events = client().events();
    skipActing();
    if (events.empty()) {
        showMatch();
        return;
    }
    const Turn &turn = std::get<Turn>(events.front());
    m_routes->showMove({turn.spareDie, turn.spent > 0});
    actTurn(turn, m_routes->speed());
}

void NegociosPage::showControls()
{
    using enum RoutePanel::Chooser;
    const Scene &scene = board().scene();
    const Seat seat = scene.view.turn;
    const bool isHere = !isWatching() && table().ownSeats().contains(seat);
    const bool isOnPhone = client().holderOf(seat) == Holder::Phone;
    m_routes->describe({scene.view, scene.deeds.value_or(Deeds{}), scene.dice}, names(),
                       isHere ? Here : (isOnPhone ? Phone : Computer));
    m_routes->setVisible(scene.view.phase == Phase::Playing && !isWatching());
    if (scene.view.phase == Phase::Over && scene.turn)
        board().setMarks({}, scene.turn->spareDie);
}

QString NegociosPage::wordsAfterTurn() const
{
    if (shown().phase == Phase::Over || isWatching())
        return {};
    const bool warns =
        shown().turn.index == 0 && negocios::nextDoubling(shown()) == shown().round + 1;
    return (warns ? negocios::Phrases::doubling(shown()) + u' ' : QString()) + m_routes->spoken();
}

QString NegociosPage::situation() const
{
    return m_routes->spoken();
}

void NegociosPage::hurry()
{
    if (isActing())
        skipActing();
    else
        table().driver().hurry();
}

void NegociosPage::offerHint()
{
    if (!isActing() && view().phase == Phase::Playing && table().sit(view().turn) &&
        client().isDue(view().turn))
        askForHint();
}

void NegociosPage::hinted()
{
    if (const auto &hint = client().hint())
        announce(m_routes->showHint(*hint));
}

bool NegociosPage::takeKey(const QKeyEvent &event)
{
    if (!m_routes->isVisible() ||
        (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0)
        return false;
    if (shortcutOf(event).compare(tr("H", "key: hint"), Qt::CaseInsensitive) == 0) {
        if (!event.isAutoRepeat())
            offerHint();
        return true;
    }
    return m_routes->chooseNumber(event.key() - Qt::Key_0);
}

void NegociosPage::keyPressEvent(QKeyEvent *event)
{
    if (!takeKey(*event))
        BoardPage::keyPressEvent(event);
}

} // namespace sobremesa::monopolio
