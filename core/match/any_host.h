#pragma once

#include "core/match/books.h"
#include "core/match/client.h"
#include "core/match/match.h"

#include <QPointer>

namespace sobremesa {

/// The part of a Host that is the same for every game: who holds each seat, whose move it is, and
/// which clients there are.
class AnyHost : public Match
{
    Q_OBJECT

public:
    [[nodiscard]] Holder holderOf(Seat seat) const { return m_seats[seat.index].holder; }
    [[nodiscard]] StandIn standInAt(Seat seat) const;
    [[nodiscard]] bool isPlayedByBot(Seat seat) const
    {
        return holderOf(seat) == Holder::Bot || standInAt(seat) != StandIn::None;
    }
    [[nodiscard]] bool isDue(Seat seat) const { return m_seats[seat.index].dueSince >= 0; }
    /// The count of moves when the seat's turn began; for anyone who is not due, the count now.
    [[nodiscard]] int moveNumber(std::optional<Seat> seat) const;
    /// Whether the seat can still move, now or later.
    [[nodiscard]] virtual bool isIn(Seat seat) const = 0;
    /// Whether seeing everything can help nobody: the record was of a finished match, or only
    /// computer players are left.
    [[nodiscard]] bool hasNoSecrets() const;

    [[nodiscard]] const std::optional<Placing> &placing() const { return m_placing; }
    [[nodiscard]] QList<int> places() const override;
    [[nodiscard]] bool hasPersonMoved() const override { return m_hasPersonMoved; }

    /// The setup of the match that follows this one, if there is one to follow.
    [[nodiscard]] virtual std::optional<QJsonObject> nextSetup() const { return record().setup; }
    /// For a match that counts. From now on it notes there what should outlast it.
    void keepBooks(const Books &books);

    /// Whether someone may still come in, as they may to a contest.
    [[nodiscard]] virtual bool canAddSeat() const = 0;
    /// It is the last, and the screen holds it.
    virtual void addSeat(const Participant &person) = 0;

    /// An onlooker's client.
    [[nodiscard]] std::unique_ptr<AnyClient> watch();
    // Each of these three takes the seat from whoever had it, with their view of it.
    [[nodiscard]] std::unique_ptr<AnyClient> handToPhone(Seat seat);
    void handToScreen(Seat seat);
    /// By default at the seat's own level, or the game's usual one.
    void handToBot(Seat seat, const QString &level = {});

signals:
    /// After the clients have been told.
    void played();
    void holderChanged();

protected:
    AnyHost(const Record &record, int fewestSeats, int mostSeats);

    [[nodiscard]] virtual std::unique_ptr<AnyClient> newClient() = 0;
    /// Gives the client its view and, if asked, its part of the latest move's events.
    virtual void inform(AnyClient &client, bool withEvents, bool keepsEarlierEvents) = 0;
    virtual void forgetBot(Seat seat) = 0;
    virtual void writeBooks(const Books & /*books*/) {}

    [[nodiscard]] Viewer viewerAt(std::optional<Seat> seat) const { return {seat, hasNoSecrets()}; }
    [[nodiscard]] BotOrder orderFor(std::optional<Seat> seat) const;
    [[nodiscard]] std::optional<Seat> firstDue() const
    {
        for (int seat = 0; seat < std::ssize(m_seats); ++seat) {
            if (isDue({seat}))
                return Seat{seat};
        }
        return std::nullopt;
    }

    /// Whether the client may make this kind of move now, whatever the rules make of it.
    [[nodiscard]] Verdict admit(const AnyClient &client, int number, bool isTableMove) const;

    /// A record names a command's seat, as in "2:pass", unless it is the first of those due.
    [[nodiscard]] QString withSender(std::optional<Seat> sender, const QString &command) const;
    /// Takes the seat off the command. Nothing, for one that names a seat which is not due.
    [[nodiscard]] std::optional<Seat> takeSender(QString &command) const;

    /// After a move by that seat, or by the table, which ends everyone's turn.
    template <typename IsDue>
    void passTurns(std::optional<Seat> mover, const IsDue &isDueNow)
    {
        if (!mover)
            m_roundBegan = moveCount();
        for (int index = 0; index < std::ssize(m_seats); ++index) {
            int &since = m_seats[index].dueSince;
            if (!isDueNow(Seat{index}))
                since = -1;
            else if (since < 0 || !mover || mover->index == index)
                since = moveCount();
        }
    }
    void noteMoveBy(Seat seat)
    {
        m_hasPersonMoved = m_hasPersonMoved || !seats()[seat.index].isComputer();
    }
    void makeSeat(const Participant &person);
    void conclude(const Placing &placing);
    /// All are brought up to date before any is told, since one that is told may move.
    void informClients(bool withEvents);
    void publish();
    void markHelped(Seat seat);

private:
    friend class AnyClient;
    friend class Driver;
    friend class Screen;

    struct Place {
        Holder holder = Holder::Screen;
        QString level;
        int dueSince = -1;
    };

    // For the driver. With no seat, they are about the table's move.
    [[nodiscard]] virtual Thought moveFor(std::optional<Seat> seat) = 0;
    [[nodiscard]] virtual int pauseFor(std::optional<Seat> seat) = 0;
    [[nodiscard]] virtual bool movesByItself() const = 0;
    /// Makes up to that many moves at once, if bots with nothing to decide hold every seat.
    virtual bool rush(int moves) = 0;

    [[nodiscard]] virtual Thought hintFor(AnyClient &client) = 0;

    [[nodiscard]] std::unique_ptr<AnyClient> openScreen(bool isMute);
    void seatClient(AnyClient &client, std::optional<Seat> seat);
    void setHolder(Seat seat, Holder holder);
    void setStandIn(Seat seat, StandIn standIn);
    void tellSeatsChanged();

    std::vector<Place> m_seats;
    QList<QPointer<AnyClient>> m_clients;
    std::optional<Placing> m_placing;
    std::optional<Books> m_books;
    Random m_temper;
    int m_roundBegan = 0;
    bool m_wasFinished;
    bool m_hasPersonMoved = false;
};

} // namespace sobremesa
