#pragma once

#include "core/match/game.h"
#include "core/monopolio/history.h"

namespace sobremesa::monopolio {

/// As a record writes it.
QString notation(const Command &command);

/// By their money, once the game is over.
std::optional<Placing> placingOf(const View &view);

/// It is the same for every seat and onlooker.
struct SeatView : View {
    /// One of a simulation's games, at which nobody in particular sits.
    bool isSimulated = false;
    /// Of the latest turn: the two that moved, and the rent die or 0.
    std::array<int, 3> thrown{};

    bool operator==(const SeatView &) const = default;
};

/// Monopolio as a Game.
struct Rules : UsualRules {
    static constexpr auto id = "monopolio";
    static constexpr int fewestSeats = playerCount;
    static constexpr int mostSeats = playerCount;

    struct Setup {
        Options options;
        std::optional<qint64> index; ///< Of a simulation's game.
    };
    struct State;
    using View = SeatView;
    using Command = monopolio::Command;
    using Event = monopolio::Event;
    using Refusal = monopolio::Refusal;

    struct Seen : History {
        void see(const Event &event)
        {
            if (const auto *turn = std::get_if<Turn>(&event))
                add(*turn);
        }
    };

    static Setup setupOf(const Record &record);
    static State start(const Setup &setup, Seed seed);
    static Seen seenAtFirst(const State &state);
    static QString mode(const State &state);

    static bool isDue(const State &state, Seat seat);
    /// What to do at the round limit is for the whole table to say.
    static bool isTableMove(const State &state, const Command &command);
    static std::optional<Refusal> play(State &state, Seat seat, const Command &command,
                                       std::vector<Event> &events);
    /// Plays it up to that many times, with no events, and gives how many.
    static int repeat(State &state, Seen &seen, const Command &command, int times);
    static std::optional<Placing> result(const State &state, const Seen &seen);
    static std::vector<Command> legalCommands(const View &view, std::optional<Seat> seat);

    static View viewFor(const State &state, Viewer viewer);
    static const Event *eventFor(const Event &event, Viewer /*viewer*/) { return &event; }
    static void shuffleHidden(State &state, Viewer viewer, Random &random);

    static QString notation(const Command &command) { return monopolio::notation(command); }
    static std::optional<Command> parse(const QString &text);

    static Bot<Rules> bot(const BotOrder &order);
};

} // namespace sobremesa::monopolio
