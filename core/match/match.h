#pragma once

#include "core/match/record.h"

#include <QObject>

namespace sobremesa {

/// What every game's QObject shares: it keeps the record while the subclass keeps the state.
class Match : public QObject
{
    Q_OBJECT

public:
    /// For saving. The seed gives every secret away, so pages and computer players keep to views.
    [[nodiscard]] const Record &record() const { return m_record; }

    [[nodiscard]] const QList<Participant> &seats() const { return m_record.seats; }
    [[nodiscard]] int moveCount() const { return m_record.commands.size(); }
    [[nodiscard]] bool isFinished() const { return m_record.result.has_value(); }

    /// Matches are compared with others of the same mode.
    [[nodiscard]] virtual QString mode() const = 0;

    /// Plays a command in the record's notation. False, with nothing changed, if it is refused.
    virtual bool playRecorded(const QString &command) = 0;
    /// The same up to that many times, for a match that nobody is following. Gives how many.
    virtual int playRecordedRun(const QString &command, int /*times*/)
    {
        return playRecorded(command) ? 1 : 0;
    }

    /// Of each seat, from 1, once it is finished. Equals share a place.
    [[nodiscard]] virtual QList<int> places() const;
    /// Until then, leaving the match is no loss.
    [[nodiscard]] virtual bool hasPersonMoved() const { return moveCount() > 0; }

    /// For one computer decision or hint, so that neither touches the rules' own generator.
    [[nodiscard]] Random randomFor(Seat seat) const;

    /// Takes every seat off the boards.
    void markAssisted();
    /// Takes one person off them. False if that changes nothing.
    bool markSeatAssisted(Seat seat);
    void setNotes(const QJsonObject &notes);
    void rename(Seat seat, const QString &name);

signals:
    /// The record should be stored now. It comes before the signals that show the move.
    void checkpoint();

protected:
    /// Begins before the first move, whatever commands and result the record holds.
    /// Throws Error if the number of seats does not suit the game.
    Match(Record record, int fewestSeats, int mostSeats);

    void append(const QString &command) { m_record.commands.append(command); }
    void appendRun(const QString &command, int times) { m_record.commands.append(command, times); }
    void finish(const QList<SeatResult> &seats);
    void appendSeat(const Participant &person) { m_record.seats.append(person); }
    void setSetup(const QJsonObject &setup) { m_record.setup = setup; }

private:
    Record m_record;
};

} // namespace sobremesa
