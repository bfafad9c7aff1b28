#include "ui/common/game_page.h"

#include <QEvent>

#include <utility>

namespace sobremesa {

GamePage::GamePage(const PageServices &services) : m_services(services)
{
    connect(&services.players, &PlayerBook::playersChanged, this, [this] {
        m_announcer.forget();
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

void GamePage::lookAway()
{
    if (m_match != nullptr)
        m_match->disconnect(this);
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
    m_announcer.say(text);
}

void GamePage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        m_announcer.forget();
    Page::changeEvent(event);
}

void GamePage::requestRematch()
{
    emit matchRequested({m_match->seats(), m_match->record().setup});
}

} // namespace sobremesa
