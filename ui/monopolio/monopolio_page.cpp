#include "ui/monopolio/monopolio_page.h"

#include "core/monopolio/wording.h"
#include "ui/monopolio/limit_panel.h"
#include "ui/monopolio/throw_panel.h"

namespace sobremesa::monopolio {

MonopolioPage::MonopolioPage(const PageServices &services)
    : PlayPageOf(services), m_controls(new ThrowPanel(this)), m_limit(new LimitPanel(this))
{
    m_controls->setObjectName("controls");
    m_limit->setObjectName("limit");
    addControls({m_controls, m_limit});
    m_controls->setPreferences(services.preferences);
    connect(m_controls, &ThrowPanel::throwChosen, this, &MonopolioPage::throwDice);
    connect(m_controls, &ThrowPanel::jumpBegan, this, &MonopolioPage::skipActing);
    connect(m_controls, &ThrowPanel::jumpEnded, this, &MonopolioPage::showMatch);
    connect(m_limit, &LimitPanel::commanded, this,
            [this](const Command &command) { client().send(command); });
}

void MonopolioPage::retranslate()
{
    m_controls->retranslate();
    BoardPage::retranslate();
}

void MonopolioPage::matchChanged()
{
    m_controls->follow(hasMatch() ? &table() : nullptr);
    m_greeted = hasMatch() ? view().phase : Phase::Playing;
    BoardPage::matchChanged();
}

void MonopolioPage::runningChanged()
{
    skipActing();
    m_controls->stopJumping();
}

void MonopolioPage::setActing(bool isActing)
{
    m_controls->setActing(isActing);
}

/// Nobody sits at a laboratory's game, so its seats are named as in the plots.
QList<Avatar> MonopolioPage::avatars() const
{
    if (!hasMatch() || !view().isSimulated)
        return PlayPage::avatars();
    QList<Participant> seats = client().seats();
    for (int seat = 0; seat < seats.size(); ++seat) {
        if (seats[seat].name.isEmpty())
            seats[seat].name = Wording::player({seat});
    }
    return Avatar::ofSeats(seats, services().players);
}

void MonopolioPage::throwDice()
{
    // An impatient second press ends the turn in sight; it never throws for the next player.
    if (isActing())
        skipActing();
    else if (!m_controls->isJumping() && !table().driver().hurry() && table().sit(view().turn))
        client().send(Roll{});
}

void MonopolioPage::moved()
{
    const std::vector<Event> events = client().events();
    skipActing();
    if (!events.empty() && std::holds_alternative<Turn>(events.front())) {
        actTurn(std::get<Turn>(events.front()), m_controls->speed());
        return;
    }
    if (view().phase != Phase::Playing)
        m_controls->stopJumping();
    catchUp();
    if (view().phase == Phase::AtLimit)
        announce(m_limit->spoken());
}

void MonopolioPage::showControls()
{
    const Phase phase = shown().phase;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_controls->setVisible(phase == Phase::Playing && !isWatching());
    m_limit->describe(shown(), !isWatching());
    const bool isNews = std::exchange(m_greeted, phase) != phase;
    if (isNews && hadFocus && !isWatching())
        takeFocus();
}

QString MonopolioPage::wordsAfterTurn() const
{
    if (shown().phase == Phase::AtLimit)
        return m_limit->spoken();
    const bool isForPerson = shown().phase == Phase::Playing && !isWatching() &&
                             client().holderOf(shown().turn) != Holder::Bot;
    return isForPerson ? board().caption() : QString();
}

} // namespace sobremesa::monopolio
