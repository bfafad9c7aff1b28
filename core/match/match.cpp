#include "core/match/match.h"

#include "core/match/game.h"
#include "core/match/ranking.h"
#include "core/text/error.h"

namespace sobremesa {

Match::Match(Record record, int fewestSeats, int mostSeats) : m_record(std::move(record))
{
    const auto seatCount = static_cast<int>(m_record.seats.size());
    if (seatCount < fewestSeats || seatCount > mostSeats)
        throw Error(tr("This game cannot be played with %n seat(s).", nullptr, seatCount));
    m_record.commands = {};
    m_record.result.reset();
}

Random Match::randomFor(Seat seat) const
{
    const Seed seatSeed = Random::stream(~m_record.seed, seat.index).next();
    return Random::stream(seatSeed, moveCount());
}

void Match::markAssisted()
{
    if (m_record.assisted || isFinished())
        return;
    m_record.assisted = true;
    m_record.assistedSeats.clear();
    emit checkpoint();
}

bool Match::markSeatAssisted(Seat seat)
{
    if (isFinished() || seats()[seat.index].isComputer() || isAssisted(m_record, seat))
        return false;
    m_record.assistedSeats.append(seat);
    if (m_record.assistedSeats.size() ==
        std::ranges::count(seats(), false, &Participant::isComputer))
        markAssisted();
    else
        emit checkpoint();
    return true;
}

QList<int> Match::places() const
{
    return m_record.result ? placedByOutcome(m_record.result->seats).places : QList<int>();
}

void Match::setNotes(const QJsonObject &notes)
{
    m_record.notes = notes;
    emit checkpoint();
}

void Match::rename(Seat seat, const QString &name)
{
    m_record.seats[seat.index].name = name;
}

void Match::finish(const QList<SeatResult> &seats)
{
    m_record.result = Result{mode(), seats, m_record.assisted};
}

} // namespace sobremesa
