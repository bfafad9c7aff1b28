#include "ui/viuda/director.h"

namespace sobremesa::viuda {
namespace {

// In milliseconds, at the usual speed.
constexpr int dealTime = 1300;
constexpr int swapTime = 800;
constexpr int turnOverTime = 450;
constexpr int orderTime = 650;
constexpr int glanceTime = 650;

} // namespace

Director::Director(const Preferences &preferences) : m_preferences(preferences)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Director::step);
}

void Director::follow(Screen *screen)
{
    m_timer.stop();
    m_screen = screen;
    m_viewpoint = {};
    if (screen == nullptr)
        return;
    connect(&client(), &AnyClient::seatsChanged, this, &Director::onSeatsChanged);
    const QList<Participant> &seats = client().seats();
    const auto person = std::ranges::find(seats, false, &Participant::isComputer);
    screen->driver().setUnattended(person == seats.end() || (!isAttended() && !client().seesAll()));
    m_viewpoint.homeSeat = {person == seats.end() ? 0 : static_cast<int>(person - seats.begin())};
    m_viewpoint.beat = table().isPlaying() ? Beat::Playing : Beat::HandsOrdered;
    chooseSeat();
    const int length = client().moveCount() == 0 && !screen->onlyWatches() ? paced(dealTime) : 0;
    emit changed(length);
    wait(length);
}

/// Settles whose cards are in sight. Where several people play, nobody's are until they ask.
void Director::chooseSeat()
{
    const QList<Seat> own = m_screen->ownSeats();
    m_viewpoint.linger = Viewpoint::Linger::No;
    m_viewpoint.showsAllHands = client().seesAll();
    m_viewpoint.showsNearHand =
        own.size() == 1 && !m_screen->hasSeveralPeople() && m_screen->sit(own.first());
    m_viewpoint.isCurtained = !m_screen->onlyWatches() && m_screen->hasSeveralPeople() &&
                              table().isPlaying() && own.contains(table().turn);
    if (m_viewpoint.showsNearHand) {
        m_viewpoint.nearSeat = own.first();
        return;
    }
    m_screen->stand();
    m_viewpoint.nearSeat = m_viewpoint.isCurtained ? table().turn : m_viewpoint.homeSeat;
}

Viewpoint::Linger Director::lingerAfterMove() const
{
    using enum Viewpoint::Linger;
    const Seat near = m_viewpoint.nearSeat;
    if (!m_viewpoint.showsNearHand || !m_screen->hasSeveralPeople() || !table().isPlaying() ||
        table().turn == near)
        return No;
    const bool isNewHand = std::ranges::any_of(client().events(), [&](const Event &event) {
        const auto *took = std::get_if<TookWidow>(&event);
        return took != nullptr && took->seat == near;
    });
    return isNewHand || m_viewpoint.linger == UntilHidden ? UntilHidden : Briefly;
}

bool Director::isAttended() const
{
    for (int seat = 0; seat < table().setup.seats; ++seat) {
        if (table().isIn({seat}) && client().holderOf({seat}) != Holder::Bot &&
            client().standInAt({seat}) != StandIn::ForGood)
            return true;
    }
    return false;
}

int Director::paced(int milliseconds) const
{
    return isSkipping() ? 0 : m_preferences.paced(milliseconds);
}

int Director::lengthOfLastMove() const
{
    const Event &last = client().seen().events.back();
    if (std::holds_alternative<Dealt>(last))
        return paced(dealTime);
    return paced(std::holds_alternative<Passed>(last) ? turnOverTime / 2 : swapTime);
}

void Director::onMoved()
{
    const int length = lengthOfLastMove();
    m_viewpoint.isCurtained = false;
    m_viewpoint.beat = table().isPlaying() || length > 0 ? Beat::Playing : Beat::HandsOrdered;
    m_viewpoint.linger = lingerAfterMove();
    const bool waits = m_viewpoint.linger == Viewpoint::Linger::UntilHidden;
    // Otherwise the mover keeps their cards in sight until they have seen the move land.
    if (std::holds_alternative<Dealt>(client().seen().events.back()) ||
        (length == 0 && table().isPlaying() && !waits))
        chooseSeat();
    if (table().phase == Phase::Over)
        m_screen->driver().setRushing(false);
    emit changed(length);
    const bool isMore = !table().isPlaying() || m_screen->hasSeveralPeople();
    wait(length + (isMore && !m_screen->onlyWatches() ? paced(glanceTime) : 0));
}

void Director::onSeatsChanged()
{
    Driver &driver = m_screen->driver();
    if (!client().seesAll()) {
        driver.setUnattended(!isAttended());
        driver.setRushing(driver.isRushing() && !isAttended());
    }
    const Viewpoint was = m_viewpoint;
    const bool isStillHere =
        client().seat() == was.nearSeat && m_screen->ownSeats().contains(was.nearSeat);
    const bool mayLook = !m_screen->hasSeveralPeople() || table().turn == was.nearSeat ||
                         was.linger != Viewpoint::Linger::No;
    if (was.showsNearHand && isStillHere && mayLook)
        return;
    chooseSeat();
    if (m_viewpoint != was)
        emit changed(0);
    if (was.linger == Viewpoint::Linger::UntilHidden)
        wait(0);
}

void Director::setRunning(bool running)
{
    if (std::exchange(m_isRunning, running) != running && m_screen != nullptr)
        wait(client().moveCount() == 0 ? paced(dealTime) : 0);
}

bool Director::awaitsPerson() const
{
    return m_screen != nullptr && !m_screen->onlyWatches() && table().isPlaying() &&
           client().seat() == table().turn;
}

void Director::liftCurtain()
{
    if (!m_viewpoint.isCurtained || !m_screen->sit(m_viewpoint.nearSeat))
        return;
    m_viewpoint.isCurtained = false;
    m_viewpoint.showsNearHand = true;
    emit changed(paced(turnOverTime));
}

void Director::drawCurtain()
{
    if (m_screen == nullptr || !table().isPlaying() ||
        (!m_screen->hasSeveralPeople() && m_viewpoint.linger == Viewpoint::Linger::No))
        return;
    const Viewpoint was = m_viewpoint;
    chooseSeat();
    // With no animation, so that the cards are gone before the next person looks.
    if (m_viewpoint != was)
        emit changed(0);
}

void Director::hideNewHand()
{
    chooseSeat();
    emit changed(0);
    wait(0);
}

void Director::hurry()
{
    if (m_screen != nullptr && !table().isPlaying() && m_viewpoint.beat != Beat::HandsOrdered)
        showBeat(Beat::HandsOrdered);
}

void Director::dealNextRound()
{
    m_screen->driver().setUnattended(!isAttended());
    client().send(Deal{});
}

void Director::skipToResult()
{
    m_screen->driver().setUnattended(true);
    m_screen->driver().setRushing(true);
    m_viewpoint.beat = table().isPlaying() ? Beat::Playing : Beat::HandsOrdered;
    emit changed(0);
    wait(0);
}

void Director::showBeat(Beat beat)
{
    m_viewpoint.beat = beat;
    const int length = paced(beat == Beat::HandsTurned ? turnOverTime : orderTime);
    emit changed(length);
    wait(length + (beat == Beat::HandsTurned ? paced(glanceTime) : 0));
}

/// The computer players are held until the table has nothing more to show.
void Director::wait(int milliseconds)
{
    m_screen->driver().setHeld(true);
    if (m_isRunning)
        m_timer.start(milliseconds);
    else
        m_timer.stop();
}

void Director::step()
{
    if (!table().isPlaying() && m_viewpoint.beat != Beat::HandsOrdered) {
        const bool isFirst = m_viewpoint.beat == Beat::Playing && !m_viewpoint.showsAllHands &&
                             !m_screen->onlyWatches();
        showBeat(isFirst ? Beat::HandsTurned : Beat::HandsOrdered);
        return;
    }
    if (m_viewpoint.linger == Viewpoint::Linger::UntilHidden)
        return;
    if (!awaitsPerson())
        drawCurtain();
    m_screen->driver().setHeld(false);
}

} // namespace sobremesa::viuda
