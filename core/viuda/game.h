#pragma once

#include "core/match/game.h"
#include "core/viuda/advice.h"
#include "core/viuda/notation.h"

namespace sobremesa::viuda {

/// An onlooker's has no `hand`.
struct SeatView : View {
    /// The hands that lie face up: at a showdown, or in a match that has no secrets.
    PerSeat<std::optional<Hand>> open{};

    bool operator==(const SeatView &) const = default;
};

/// All that has happened, from the first deal.
struct History {
    std::vector<Event> events;
    Memory memory;

    void see(const Event &event) { memory.see(events.emplace_back(event)); }
    /// The hands on the table between a round's end and the next deal.
    [[nodiscard]] std::optional<Showdown> showdown() const;
};

/// La Viuda as a Game.
struct Rules : UsualRules {
    static constexpr auto id = "viuda";
    static constexpr int version = 2;
    static constexpr int fewestSeats = viuda::fewestSeats;
    static constexpr int mostSeats = viuda::mostSeats;
    /// The last players can tie without end. With no such tie, a match has under 10,000 moves.
    static constexpr int mostMoves = 100'000;

    using Setup = Options;
    struct State;
    using View = SeatView;
    using Seen = History;
    using Command = viuda::Command;
    using Event = viuda::Event;
    using Refusal = viuda::Refusal;
    using Hint = Advice;

    static Setup setupOf(const Record &record);
    static State start(const Setup &setup, Seed seed);
    static Seen seenAtFirst(const State &state);
    static QString mode(const State &state);

    static bool isDue(const State &state, Seat seat);
    static bool isIn(const State &state, Seat seat);
    static bool isTableMove(const State &state, const Command &command);
    static std::optional<Refusal> play(State &state, Seat seat, const Command &command,
                                       std::vector<Event> &events);
    static std::optional<Placing> result(const State &state, const Seen &seen);
    static std::vector<Command> legalCommands(const View &view, std::optional<Seat> seat);

    static View viewFor(const State &state, Viewer viewer);
    static const Event *eventFor(const Event &event, Viewer /*viewer*/) { return &event; }
    static void shuffleHidden(State &state, Viewer viewer, Random &random);

    static QString notation(const Command &command) { return viuda::notation(command); }
    static std::optional<Command> parse(const QString &text) { return parseCommand(text); }

    static Bot<Rules> bot(const BotOrder &order);
    static Bot<Rules, std::optional<Hint>> adviser();
};

} // namespace sobremesa::viuda
