#pragma once

#include "core/match/game.h"
#include "core/muertos/options.h"

namespace sobremesa::muertos {

/// It is the same for every seat and onlooker.
struct SeatView : View {
    Options options;
    std::optional<Revealed> ending;

    bool operator==(const SeatView &) const = default;
};

/// Muertos y Heridos as a Game.
struct Rules : UsualRules {
    static constexpr auto id = "muertos";
    static constexpr int fewestSeats = 1;
    static constexpr int mostSeats = 2;
    /// An answer can be given and taken back without end.
    static constexpr int mostMoves = 250'000;

    using Setup = Options;
    struct State;
    using View = SeatView;
    using Command = muertos::Command;
    using Event = muertos::Event;
    using Refusal = muertos::Refusal;
    using Hint = Code;

    static Setup setupOf(const Record &record) { return Options::of(record); }
    static State start(const Setup &setup, Seed seed);
    static QString mode(const State &state);

    static bool isDue(const State &state, Seat seat);
    /// Guesses at a number that is only thought of are the computer's, and it has no seat.
    static bool isTableMove(const State &state, const Command &command);
    static bool movesByItself(const State &state);
    static std::optional<Refusal> play(State &state, Seat seat, const Command &command,
                                       std::vector<Event> &events);
    static std::optional<Placing> result(const State &state, const Seen &seen);
    static std::vector<Command> legalCommands(const View &view, std::optional<Seat> seat);

    static View viewFor(const State &state, Viewer viewer);
    static const Event *eventFor(const Event &event, Viewer /*viewer*/) { return &event; }
    static void shuffleHidden(State &state, Viewer viewer, Random &random);

    static QString notation(const Command &command);
    static std::optional<Command> parse(const QString &text);

    static Bot<Rules> bot(const BotOrder &order);
    static Bot<Rules, std::optional<Hint>> adviser();
};

} // namespace sobremesa::muertos
