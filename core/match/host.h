#pragma once

#include "core/match/any_host.h"
#include "core/match/game_rules.h"

#include <map>

namespace sobremesa {

/// The only owner of a match's state and record. Every command comes in through it, and views and
/// events are filtered here and nowhere else.
template <Game G>
class Host : public AnyHost
{
public:
    using Command = typename G::Command;
    using Refusal = typename G::Refusal;
    using Events = std::vector<typename G::Event>;

    /// Before the first move. Throws Error.
    explicit Host(const Record &record);

    /// Of a client that this game's host has given out.
    static Client<G> &typed(AnyClient &client) { return static_cast<Client<G> &>(client); }

    [[nodiscard]] QString mode() const override { return G::mode(m_state); }
    [[nodiscard]] bool isIn(Seat seat) const override { return G::isIn(m_state, seat); }
    bool playRecorded(const QString &command) override;
    [[nodiscard]] bool canAddSeat() const override;
    void addSeat(const Participant &person) override;

protected:
    [[nodiscard]] const typename G::State &state() const { return m_state; }
    [[nodiscard]] typename G::State &state() { return m_state; }
    [[nodiscard]] const typename G::Seen &seen() const { return m_seen; }

    /// As the first seat that is due, whoever holds it.
    std::optional<Refusal> playAsDue(const Command &command);
    /// The same up to that many times, saved together and told with no events. False if none was.
    bool repeat(const Command &command, int times);
    /// After each move, unfiltered.
    virtual void announce(const Events & /*events*/) {}

    void inform(AnyClient &client, bool withEvents, bool keepsEarlierEvents) override;

private:
    [[nodiscard]] std::unique_ptr<AnyClient> newClient() override;
    [[nodiscard]] Thought moveFor(std::optional<Seat> seat) override;
    [[nodiscard]] Thought hintFor(AnyClient &client) override;
    [[nodiscard]] int pauseFor(std::optional<Seat> seat) override { return botAt(seat).pause; }
    [[nodiscard]] bool movesByItself() const override { return G::movesByItself(m_state); }
    bool rush(int moves) override;
    void forgetBot(Seat seat) override { m_bots.erase(seat.index); }

    [[nodiscard]] const Bot<G> &botAt(std::optional<Seat> seat);
    template <typename Answer, typename Use>
    [[nodiscard]] Thought thoughtOf(const Bot<G, Answer> &bot, std::optional<Seat> seat, Use use);

    Verdict receive(Client<G> &client, const Command &command, int number);
    std::optional<Refusal> apply(Seat seat, const Command &command, Events &events);
    std::optional<Refusal> perform(Seat seat, const Command &command);
    void settle(std::optional<Seat> mover);

    static typename G::State begun(const Record &record, std::optional<QJsonObject> &pinned);

    std::optional<QJsonObject> m_pinned;
    typename G::State m_state;
    typename G::Seen m_seen;
    Events m_events;              ///< Of the latest move.
    std::map<int, Bot<G>> m_bots; ///< By seat, and the table's at −1.
};

/// What lists a game: `NAME::gameRules()` returns it.
template <Game G, typename GameHost = Host<G>>
GameRules rulesOf()
{
    return {.id = G::id,
            .version = G::version,
            .start = startMatch<GameHost>,
            .mostMoves = G::mostMoves};
}

template <Game G>
typename G::State Host<G>::begun(const Record &record, std::optional<QJsonObject> &pinned)
{
    const typename G::Setup setup = G::setupOf(record);
    pinned = G::pinned(setup);
    return G::start(setup, record.seed);
}

template <Game G>
Host<G>::Host(const Record &record)
    : AnyHost(record, G::fewestSeats, G::mostSeats),
      m_state(begun(record, m_pinned)),
      m_seen(G::seenAtFirst(m_state))
{
    if (m_pinned)
        setSetup(*m_pinned);
    settle({});
}

template <Game G>
bool Host<G>::playRecorded(const QString &command)
{
    QString text = command;
    const auto seat = takeSender(text);
    const auto parsed = seat ? G::parse(text) : std::nullopt;
    return parsed && (isDue(*seat) || G::isTableMove(m_state, *parsed)) && !perform(*seat, *parsed);
}

template <Game G>
bool Host<G>::canAddSeat() const
{
    return requires(typename G::State & changing)
    {
        G::addSeat(changing);
    }
    &&!isFinished() && seats().size() < G::mostSeats;
}

template <Game G>
void Host<G>::addSeat([[maybe_unused]] const Participant &person)
{
    if constexpr (requires { G::addSeat(m_state); }) {
        makeSeat(person);
        perform({}, G::addSeat(m_state));
    }
}

template <Game G>
auto Host<G>::playAsDue(const Command &command) -> std::optional<Refusal>
{
    return perform(firstDue().value_or(Seat{}), command);
}

template <Game G>
Verdict Host<G>::receive(Client<G> &client, const Command &command, int number)
{
    client.m_refusal.reset();
    const Verdict verdict = admit(client, number, G::isTableMove(m_state, command));
    if (verdict != Verdict::Accepted)
        return verdict;
    const auto refusal = perform(client.seat().value_or(Seat{}), command);
    if (!refusal)
        return Verdict::Accepted;
    client.m_refusal = refusal;
    return Verdict::AgainstTheRules;
}

template <Game G>
inline auto Host<G>::apply(Seat seat, const Command &command, Events &events)
    -> std::optional<Refusal>
{
    events.clear();
    if (const auto refusal = G::play(m_state, seat, command, events))
        return refusal;
    for (const auto &event : events) {
        if (const auto shown = G::eventFor(event, Viewer()))
            m_seen.see(*shown);
    }
    return std::nullopt;
}

template <Game G>
auto Host<G>::perform(Seat seat, const Command &command) -> std::optional<Refusal>
{
    const auto mover = G::isTableMove(m_state, command) ? std::nullopt : std::optional(seat);
    if (const auto refusal = apply(seat, command, m_events))
        return refusal;
    append(withSender(mover, G::notation(command)));
    if (mover && !G::isIdle(command))
        noteMoveBy(seat);
    settle(mover);
    informClients(true);
    // Whoever is told may move again, so these are put aside; their room is then used again.
    Events events = std::move(m_events);
    if (isFinished() || G::isCheckpoint(m_state, events))
        emit checkpoint();
    announce(events);
    m_events = std::move(events);
    publish();
    return std::nullopt;
}

template <Game G>
void Host<G>::settle(std::optional<Seat> mover)
{
    passTurns(mover, [this](Seat seat) { return G::isDue(m_state, seat); });
    if (const auto placing = G::result(m_state, m_seen))
        conclude(*placing);
}

template <Game G>
bool Host<G>::repeat(const Command &command, int times)
{
    const int count = static_cast<int>(seats().size());
    int made = 0;
    for (; made < times; ++made) {
        Seat seat;
        while (seat.index < count && !G::isDue(m_state, seat))
            ++seat.index;
        if (seat.index == count || apply(seat, command, m_events))
            break;
        noteMoveBy(seat);
        // A game whose runs are long, and hold no secret, may have a quicker way for the rest.
        if constexpr (requires { G::repeat(m_state, m_seen, command, times); }) {
            if (made + 1 == count)
                made += G::repeat(m_state, m_seen, command, times - count);
        }
    }
    if (made == 0)
        return false;
    appendRun(G::notation(command), made);
    settle({});
    informClients(false);
    emit checkpoint();
    publish();
    return true;
}

template <Game G>
bool Host<G>::rush(int moves)
{
    for (int seat = 0; seat < seats().size(); ++seat) {
        if (holderOf({seat}) != Holder::Bot || botAt(Seat{seat}).effort != Effort::None)
            return false;
    }
    const auto seat = firstDue();
    return seat && repeat(botAt(seat).think(G::viewFor(m_state, {seat}), m_seen, Random()), moves);
}

template <Game G>
std::unique_ptr<AnyClient> Host<G>::newClient()
{
    std::unique_ptr<Client<G>> client(
        new Client<G>(*this, G::viewFor(m_state, viewerAt({})), m_seen));
    client->m_send = [this, own = client.get()](const Command &command, int number) {
        return receive(*own, command, number);
    };
    return client;
}

template <Game G>
void Host<G>::inform(AnyClient &client, bool withEvents, bool keepsEarlierEvents)
{
    Client<G> &own = typed(client);
    const Viewer viewer = viewerAt(own.seat());
    own.m_view = G::viewFor(m_state, viewer);
    if (!keepsEarlierEvents) {
        own.m_events.clear();
        own.m_hint.reset();
    }
    if (!withEvents)
        return;
    for (const auto &event : m_events) {
        if (const auto shown = G::eventFor(event, viewer))
            own.m_events.push_back(*shown);
    }
}

template <Game G>
const Bot<G> &Host<G>::botAt(std::optional<Seat> seat)
{
    Bot<G> &bot = m_bots[seat ? seat->index : -1];
    if (!bot.think)
        bot = G::bot(orderFor(seat));
    return bot;
}

/// A bot never sees all, even where an onlooker would.
template <Game G>
template <typename Answer, typename Use>
Thought Host<G>::thoughtOf(const Bot<G, Answer> &bot, std::optional<Seat> seat, Use use)
{
    auto think = [this, bot, seat, use, view = G::viewFor(m_state, {seat}),
                  random = randomFor(seat.value_or(Seat{})),
                  number = moveNumber(seat)](const typename G::Seen &seen) -> Thought::Deed {
        return [this, seat, use, number, answer = bot.think(view, seen, random)] {
            if (number == moveNumber(seat))
                use(answer);
        };
    };
    if (bot.effort == Effort::Long)
        return {std::bind_front(think, m_seen), bot.effort};
    return {std::bind_front(think, std::cref(m_seen)), bot.effort};
}

template <Game G>
Thought Host<G>::moveFor(std::optional<Seat> seat)
{
    const Bot<G> &bot = botAt(seat);
    return thoughtOf(bot, seat, [this, seat, helps = bot.effort != Effort::None](auto command) {
        if (seat && helps)
            markHelped(*seat);
        if (perform(seat.value_or(Seat{}), command))
            qWarning("A computer player chose a move that the rules refuse.");
    });
}

template <Game G>
Thought Host<G>::hintFor(AnyClient &client)
{
    Bot<G, std::optional<typename G::Hint>> adviser{
        [](const auto &...) { return std::optional<typename G::Hint>(); }};
    if constexpr (requires { G::adviser(); })
        adviser = G::adviser();
    const auto seat = client.seat();
    return thoughtOf(adviser, seat, [this, seat, own = &typed(client)](const auto &hint) {
        own->m_hint = hint;
        if (hint)
            markHelped(seat.value_or(Seat{}));
        emit own->hinted();
    });
}

} // namespace sobremesa
