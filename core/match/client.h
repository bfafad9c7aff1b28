#pragma once

#include "core/match/thinker.h"

namespace sobremesa {

class AnyHost;

/// Who plays a seat just now. The rules never know.
enum class Holder : std::uint8_t { Screen, Phone, Bot };

/// A computer player that minds a person's seat, which stays with its holder and can be taken back.
enum class StandIn : std::uint8_t {
    None,
    ForTheRound, ///< Until the table's next move, such as a deal.
    ForGood,
};

/// What became of a command. Only the first changes anything.
enum class Verdict : std::uint8_t {
    Accepted,
    Stale, ///< Its move has been made already, or has gone by.
    WrongSeat,
    AgainstTheRules,
};

/// What one seat or onlooker knows of any game's match. It must not outlive the host.
class AnyClient : public QObject
{
    Q_OBJECT

public:
    /// None for an onlooker, which a client becomes when its seat is given to another.
    [[nodiscard]] std::optional<Seat> seat() const { return m_seat; }

    [[nodiscard]] const QList<Participant> &seats() const;
    [[nodiscard]] Holder holderOf(Seat seat) const;
    [[nodiscard]] StandIn standInAt(Seat seat) const;
    /// A phone may do so for its own seat, and the screen for any person's.
    void setStandIn(Seat seat, StandIn standIn);
    [[nodiscard]] bool isDue(Seat seat) const;
    [[nodiscard]] bool isAssisted(Seat seat) const;
    [[nodiscard]] bool isRanked(Seat seat) const;
    /// Whether its view shows what is otherwise hidden.
    [[nodiscard]] bool seesAll() const;

    [[nodiscard]] QString mode() const;
    [[nodiscard]] int moveCount() const;
    /// Once the match is over.
    [[nodiscard]] const std::optional<Placing> &placing() const;
    [[nodiscard]] bool isFinished() const { return placing().has_value(); }

    /// To be sent with a command. It holds through the seat's turn, whatever others do meanwhile.
    [[nodiscard]] int moveNumber() const;

    /// The seat's own, whose keys end in its number. They are saved, and decide nothing.
    [[nodiscard]] QJsonObject notes() const;
    void setNotes(const QJsonObject &notes);

    /// For a seat that is due. hinted() follows unless its turn has gone by, and if there is a
    /// hint to give, the seat is marked as assisted.
    void askForHint();

signals:
    /// Its view and events are new. After a run of moves made in a rush, it has no events.
    void moved();
    /// A holder, a stand-in, or who has had help.
    void seatsChanged();
    void hinted();

protected:
    explicit AnyClient(AnyHost &host) : m_host(host) {}

private:
    friend class AnyHost;

    AnyHost &m_host;
    std::optional<Seat> m_seat;
    /// It makes the table's moves even with no seat.
    bool m_isScreen = false;
    bool m_isMute = false;
    bool m_hasNews = false;
    Thinker m_adviser{this};
};

/// All that a page or a phone holds of a match. No secret can be reached from it.
template <typename G>
class Client final : public AnyClient
{
public:
    using View = typename G::View;
    using Seen = typename G::Seen;
    using Command = typename G::Command;
    using Event = typename G::Event;
    using Refusal = typename G::Refusal;
    using Hint = typename G::Hint;

    /// It stays at the same address.
    [[nodiscard]] const View &view() const { return m_view; }
    [[nodiscard]] const Seen &seen() const { return m_seen; }
    /// Those that the latest moved() is about.
    [[nodiscard]] std::vector<Event> events() const { return m_events; }
    [[nodiscard]] const std::optional<Hint> &hint() const { return m_hint; }

    Verdict send(const Command &command, int moveNumber) { return m_send(command, moveNumber); }
    /// For a sender that is always up to date.
    Verdict send(const Command &command) { return send(command, moveNumber()); }
    /// Why the last command was against the rules, if it was.
    [[nodiscard]] const std::optional<Refusal> &refusal() const { return m_refusal; }

private:
    template <Game>
    friend class Host;

    Client(AnyHost &host, View view, const Seen &seen)
        : AnyClient(host), m_view(std::move(view)), m_seen(seen)
    {}

    View m_view;
    const Seen &m_seen;
    std::vector<Event> m_events;
    std::optional<Refusal> m_refusal;
    std::optional<Hint> m_hint;
    std::function<Verdict(const Command &, int)> m_send;
};

} // namespace sobremesa
