#pragma once

#include "core/match/host.h"
#include "core/match/record_json.h"
#include "core/text/error.h"

namespace sobremesa::test {

/// A host with a phone at every seat and an onlooker, which lets a test see and change its state.
template <Game G>
class OpenHost : public Host<G>
{
public:
    /// After all the record's moves.
    explicit OpenHost(const Record &record) : Host<G>(record)
    {
        for (const auto &[command, times] : record.commands.runs()) {
            for (int time = 0; time < times; ++time) {
                if (!this->playRecorded(command))
                    throw Error("its own record is refused at " + command);
            }
        }
        for (int seat = 0; seat < record.seats.size(); ++seat) {
            m_viewers.emplace_back(Seat{seat});
            m_clients.push_back(this->handToPhone({seat}));
        }
        m_viewers.emplace_back();
        m_clients.push_back(this->watch());
    }

    using Host<G>::state;

    /// Each seat, and then an onlooker.
    [[nodiscard]] const std::vector<std::optional<Seat>> &viewers() const { return m_viewers; }
    [[nodiscard]] Client<G> &client(std::optional<Seat> seat) const
    {
        return Host<G>::typed(seat ? *m_clients[seat->index] : *m_clients.back());
    }

    void replaceState(const typename G::State &other)
    {
        state() = other;
        this->informClients(false);
    }

private:
    std::vector<std::optional<Seat>> m_viewers;
    std::vector<std::unique_ptr<AnyClient>> m_clients;
};

/// One match of any game, played at random through its clients, with every promise of a host
/// checked at each move. It throws an Error that names the first to be broken.
template <Game G>
class Trial
{
public:
    Trial(const Record &record, Seed seed) : m_host(record), m_random(seed) {}

    void play(int mostMoves)
    {
        while (!m_host.isFinished() && m_host.moveCount() < mostMoves) {
            const Move move = chooseMove();
            tryFromElsewhere(move);
            OpenHost<G> twin(readRecord(writeRecord(m_host.record())));
            compareWithResumed(twin);
            const auto fooled = changeSecretsIn(twin);
            make(m_host, move);
            compareEvents(twin, move, fooled);
        }
        const OpenHost<G> replayed(m_host.record());
        require(replayed.state() == m_host.state() && replayed.record() == m_host.record() &&
                    replayed.places() == m_host.places(),
                "the record replays to another state");
        require(!m_host.isFinished() || (m_host.places().size() == m_host.seats().size() &&
                                         m_host.places().contains(1)),
                "the result does not give every place");
    }

    [[nodiscard]] bool isFinished() const { return m_host.isFinished(); }
    /// How often the state really was another, so that comparing the views proved something.
    [[nodiscard]] int secretsChanged() const { return m_secretsChanged; }

private:
    struct Move {
        std::optional<Seat> seat; ///< None for the table's.
        std::size_t choice = 0;   ///< Among the legal commands.
    };

    void require(bool holds, const char *fault) const
    {
        if (!holds) {
            throw Error(QString("%1 (seed %2, move %3)")
                            .arg(fault)
                            .arg(m_host.record().seed)
                            .arg(m_host.moveCount()));
        }
    }

    static auto legalFor(const OpenHost<G> &host, std::optional<Seat> seat)
    {
        return G::legalCommands(host.client(seat).view(), seat);
    }

    Move chooseMove()
    {
        std::vector<Move> moves;
        for (const auto seat : m_host.viewers()) {
            if (seat && !m_host.isDue(*seat))
                continue;
            const auto legal = legalFor(m_host, seat);
            require(!seat || !legal.empty(), "a seat is due and has no legal command");
            constexpr std::size_t mostTried = 40;
            for (std::size_t index = 0; index < legal.size();
                 index += legal.size() / mostTried + 1) {
                auto copy = m_host.state();
                std::vector<typename G::Event> events;
                require(!G::play(copy, seat.value_or(Seat{}), legal[index], events),
                        "a legal command is refused");
            }
            if (!legal.empty())
                moves.push_back({seat, static_cast<std::size_t>(m_random.below(legal.size()))});
        }
        require(!moves.empty(), "the match is not over, and nobody can move");
        return m_random.pick(moves);
    }

    void requireRefused(Client<G> &sender, const typename G::Command &command, int number,
                        Verdict expected) const
    {
        const auto state = m_host.state();
        const Record record = m_host.record();
        const auto view = sender.view();
        require(sender.send(command, number) == expected,
                expected == Verdict::Stale
                    ? "a stale or repeated command is not refused as such"
                    : "a command from the wrong seat is not refused as such");
        require(m_host.state() == state && m_host.record() == record && sender.view() == view,
                "a refused command changes something");
    }

    void tryFromElsewhere(const Move &move) const
    {
        const auto command = legalFor(m_host, move.seat)[move.choice];
        for (const auto seat : m_host.viewers()) {
            Client<G> &sender = m_host.client(seat);
            const bool mayMove =
                seat && (move.seat ? m_host.isDue(*seat) : !G::movesByItself(m_host.state()));
            if (!mayMove)
                requireRefused(sender, command, sender.moveNumber(), Verdict::WrongSeat);
            for (const int off : {-1, 1}) {
                if (seat)
                    requireRefused(sender, command, sender.moveNumber() + off, Verdict::Stale);
            }
        }
    }

    void compareWithResumed(const OpenHost<G> &resumed) const
    {
        require(resumed.state() == m_host.state() && resumed.record() == m_host.record() &&
                    resumed.hasPersonMoved() == m_host.hasPersonMoved(),
                "saving and resuming changes the match");
        for (const auto seat : m_host.viewers()) {
            require(resumed.client(seat).view() == m_host.client(seat).view() &&
                        resumed.client(seat).moveNumber() == m_host.client(seat).moveNumber(),
                    "saving and resuming changes what a client has");
        }
    }

    /// For each viewer in turn. It leaves them changed for one of those, and says which.
    std::optional<Seat> changeSecretsIn(OpenHost<G> &twin)
    {
        auto viewers = m_host.viewers();
        m_random.shuffle(viewers);
        for (const auto seat : viewers) {
            auto other = m_host.state();
            G::shuffleHidden(other, Viewer{seat}, m_random);
            m_secretsChanged += other == m_host.state() ? 0 : 1;
            twin.replaceState(other);
            require(twin.client(seat).view() == m_host.client(seat).view(),
                    "a view gives away a secret");
        }
        return viewers.back();
    }

    void make(OpenHost<G> &host, const Move &move)
    {
        const auto command = legalFor(host, move.seat).at(move.choice);
        if (G::movesByItself(host.state())) {
            require(host.playRecorded(G::notation(command)), "a legal command is refused");
            return;
        }
        Client<G> &sender =
            host.client(move.seat.value_or(Seat{m_random.below(host.seats().size())}));
        const int number = sender.moveNumber();
        const int moves = host.moveCount();
        require(sender.send(command, number) == Verdict::Accepted && host.moveCount() == moves + 1,
                "a legal command is refused");
        if (&host == &m_host)
            requireRefused(sender, command, number, Verdict::Stale);
    }

    /// A move may rightly bring a secret to light, but then the view shows it too.
    void compareEvents(OpenHost<G> &twin, const Move &move, std::optional<Seat> fooled)
    {
        make(twin, move);
        const Client<G> &there = twin.client(fooled);
        const Client<G> &here = m_host.client(fooled);
        require(!(there.view() == here.view()) || there.events() == here.events(),
                "an event gives away a secret");
    }

    OpenHost<G> m_host;
    Random m_random;
    int m_secretsChanged = 0;
};

} // namespace sobremesa::test
