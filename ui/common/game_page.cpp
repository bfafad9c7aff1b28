#include "ui/common/game_page.h"

#include <QEvent>

#include <utility>

namespace sobremesa {

GamePage::GamePage(const PageServices &services) : m_services(services)
{
    connect(&services.players, &PlayerBook::playersChanged, this, [this] {
        forgetAnnouncement();
        retranslate();
    });
}

void GamePage::present(Match *match, Role role)
{
    if (m_match != nullptr)
        m_match->disconnect(this);
    m_match = match;
    m_role = role;
    matchChanged();
    if (isVisible() && !isWatching())
        takeFocus();
}

void GamePage::setRunning(bool running)
{
    if (std::exchange(m_running, running) == running)
        return;
    runningChanged();
    if (!running)
        emit paused();
}

QList<Avatar> GamePage::avatars() const
{
    return m_match == nullptr ? QList<Avatar>()
                              : Avatar::ofSeats(m_match->seats(), m_services.players);
}

void GamePage::announce(const QString &text)
{
    // Before Qt 6.8 has announcements, readers speak the description of the control in focus.
    QWidget *focused = isAncestorOf(window()->focusWidget()) ? window()->focusWidget() : this;
    // They speak only a change, so the same words twice need a gap between them.
    if (m_announcer && (m_announcer != focused || focused->accessibleDescription() == text))
        m_announcer->setAccessibleDescription({});
    m_announcer = focused;
    m_announcer->setAccessibleDescription(text);
}

void GamePage::forgetAnnouncement()
{
    if (m_announcer)
        m_announcer->setAccessibleDescription({});
}

void GamePage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        forgetAnnouncement();
    Page::changeEvent(event);
}

void GamePage::requestRematch()
{
    emit matchRequested({m_match->seats(), m_match->record().setup});
}

} // namespace sobremesa
