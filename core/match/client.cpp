#include "core/match/client.h"

#include "core/match/any_host.h"
#include "core/match/ranking.h"

namespace sobremesa {
namespace {

bool isNoteOf(const QString &key, std::optional<Seat> seat)
{
    const QString number = seat ? QString::number(seat->number()) : QString();
    return seat && key.size() > number.size() && key.endsWith(number) &&
           !key[key.size() - number.size() - 1].isDigit();
}

} // namespace

const QList<Participant> &AnyClient::seats() const
{
    return m_host.seats();
}

Holder AnyClient::holderOf(Seat seat) const
{
    return m_host.holderOf(seat);
}

StandIn AnyClient::standInAt(Seat seat) const
{
    return m_host.standInAt(seat);
}

void AnyClient::setStandIn(Seat seat, StandIn standIn)
{
    if (!m_isMute && (m_isScreen || m_seat == seat) && !seats()[seat.index].isComputer() &&
        !isFinished())
        m_host.setStandIn(seat, standIn);
}

bool AnyClient::isDue(Seat seat) const
{
    return m_host.isDue(seat);
}

bool AnyClient::isAssisted(Seat seat) const
{
    return sobremesa::isAssisted(m_host.record(), seat);
}

bool AnyClient::isRanked(Seat seat) const
{
    return sobremesa::isRanked(m_host.record(), seat);
}

bool AnyClient::seesAll() const
{
    return m_host.hasNoSecrets();
}

QString AnyClient::mode() const
{
    return m_host.mode();
}

int AnyClient::moveCount() const
{
    return m_host.moveCount();
}

const std::optional<Placing> &AnyClient::placing() const
{
    return m_host.placing();
}

int AnyClient::moveNumber() const
{
    return m_host.moveNumber(m_seat);
}

QJsonObject AnyClient::notes() const
{
    const QJsonObject &all = m_host.record().notes;
    QJsonObject own;
    for (auto note = all.begin(); note != all.end(); ++note) {
        if (isNoteOf(note.key(), m_seat))
            own.insert(note.key(), *note);
    }
    return own;
}

void AnyClient::setNotes(const QJsonObject &notes)
{
    QJsonObject all = m_host.record().notes;
    for (auto note = notes.begin(); note != notes.end(); ++note) {
        if (isNoteOf(note.key(), m_seat))
            all.insert(note.key(), *note);
    }
    if (!m_isMute)
        m_host.setNotes(all);
}

void AnyClient::askForHint()
{
    if (m_seat && !m_isMute && isDue(*m_seat))
        m_adviser.begin(m_host.hintFor(*this));
}

} // namespace sobremesa
