#include "core/match/screen.h"

#include "core/match/any_host.h"

namespace sobremesa {

Screen::Screen(AnyHost &host, bool onlyWatches)
    : m_host(host),
      m_onlyWatches(onlyWatches),
      m_client(host.openScreen(onlyWatches)),
      m_driver(host, this)
{
    m_client->setParent(this);
}

QList<Seat> Screen::ownSeats() const
{
    QList<Seat> own;
    for (int seat = 0; seat < m_host.seats().size(); ++seat) {
        if (m_host.holderOf({seat}) == Holder::Screen && !m_host.isPlayedByBot({seat}) &&
            m_host.isIn({seat}))
            own.append(Seat{seat});
    }
    return own;
}

bool Screen::hasSeveralPeople() const
{
    int people = 0;
    for (int seat = 0; seat < m_host.seats().size(); ++seat) {
        const bool isPersons =
            m_host.holderOf({seat}) != Holder::Bot || !m_host.seats()[seat].isComputer();
        const bool isAway = m_host.standInAt({seat}) != StandIn::None;
        people += isPersons && !isAway && m_host.isIn({seat}) ? 1 : 0;
    }
    return people > 1;
}

bool Screen::sit(Seat seat)
{
    const QList<Seat> own = ownSeats();
    if (!own.contains(seat) || (own.size() > 1 && !m_host.isDue(seat)))
        return false;
    if (m_client->seat() != seat)
        m_host.seatClient(*m_client, seat);
    return true;
}

void Screen::sitAtTurn()
{
    if (std::ranges::none_of(ownSeats(), [this](Seat seat) { return sit(seat); }))
        stand();
}

void Screen::stand()
{
    if (m_client->seat())
        m_host.seatClient(*m_client, std::nullopt);
}

void Screen::setAutoplay(bool isOn)
{
    if (!isOn) {
        for (const Seat seat : std::exchange(m_lent, {}))
            m_host.handToScreen(seat);
    } else if (!m_onlyWatches) {
        for (const Seat seat : ownSeats()) {
            m_lent.append(seat);
            m_host.handToBot(seat);
        }
    }
}

} // namespace sobremesa
