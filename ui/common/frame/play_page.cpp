#include "ui/common/frame/play_page.h"

#include "ui/common/dialogs.h"

#include <QKeyEvent>
#include <QPushButton>

namespace sobremesa {

PlayPage::PlayPage(PageServices services) : m_services(std::move(services))
{
    connect(&m_services.players, &PlayerBook::playersChanged, this, [this] {
        m_announcer.forget();
        retranslate();
    });
}

void PlayPage::follow(Screen *screen, bool isKept)
{
    if (hasMatch())
        m_screen->client().disconnect(this);
    m_screen = screen;
    m_isKept = isKept;
    m_hasEnded = m_isEndingShown = false;
    m_announcer.forget();
    if (hasMatch()) {
        connect(&screen->client(), &AnyClient::moved, this, &PlayPage::moved);
        connect(&screen->client(), &AnyClient::hinted, this, &PlayPage::hinted);
    }
    matchChanged();
    if (hasMatch() && !m_hasEnded && !isWatching() && !situation().isEmpty())
        announce(situation());
}

void PlayPage::setRunning(bool running)
{
    if (std::exchange(m_isRunning, running) != running && hasMatch())
        runningChanged();
}

void PlayPage::endIfOver()
{
    if (m_hasEnded || !m_screen->client().isFinished())
        return;
    m_hasEnded = true;
    setEndingShown(true);
    emit ended();
}

void PlayPage::setEndingShown(bool shown)
{
    if (!m_hasEnded || std::exchange(m_isEndingShown, shown) == shown)
        return;
    endingChanged();
    emit endingToggled();
}

QList<Avatar> PlayPage::avatars() const
{
    return hasMatch() ? Avatar::ofSeats(m_screen->client().seats(), m_services.players)
                      : QList<Avatar>();
}

QStringList PlayPage::names() const
{
    QStringList all;
    for (const Avatar &avatar : avatars())
        all.append(avatar.shortName());
    return all;
}

void PlayPage::askForHint(const std::function<void()> &whenAgreed)
{
    AnyClient &asker = m_screen->client();
    const auto seat = asker.seat();
    if (!seat || !m_isKept || !asker.isRanked(*seat)) {
        asker.askForHint();
        return;
    }
    const auto ask = [whenAgreed, seat, asker = QPointer(&asker)] {
        if (!asker || asker->seat() != seat)
            return;
        if (whenAgreed)
            whenAgreed();
        asker->askForHint();
    };
    const bool hasCompany = std::ranges::count(asker.seats(), false, &Participant::isComputer) > 1;
    Dialogs::ask(this, tr("Take a hint?"),
                 hasCompany ? tr("This match will then stay off the leaderboards for %1. It still "
                                 "counts for everyone else.")
                                  .arg(names()[seat->index])
                            : priceOfHint(),
                 {{tr("Take the hint"), ask}});
}

QString PlayPage::priceOfHint() const
{
    return tr("This match will then stay off the leaderboards.");
}

void PlayPage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        m_announcer.forget();
    Page::changeEvent(event);
}

void PlayPage::keyPressEvent(QKeyEvent *event)
{
    const auto *button = qobject_cast<QPushButton *>(focusWidget());
    if (event->key() == Qt::Key_Escape && m_hasEnded && !m_isEndingShown)
        setEndingShown(true);
    else if (m_isEndingShown && (button == nullptr || button->isCheckable()))
        event->ignore(); // Enter is then the ending's.
    else
        Page::keyPressEvent(event);
}

} // namespace sobremesa
