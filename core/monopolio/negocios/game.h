#pragma once

#include "core/monopolio/game.h"
#include "core/monopolio/negocios/players.h"

namespace sobremesa::monopolio::negocios {

QJsonObject setupJson();
bool isNegocios(const Record &record);

/// Negocios as a Game.
struct Rules : UsualRules {
    static constexpr auto id = monopolio::Rules::id;
    static constexpr int fewestSeats = playerCount;
    static constexpr int mostSeats = playerCount;

    struct Setup {
    };
    struct State;
    using View = negocios::View;
    using Command = Move;
    using Event = negocios::Event;
    using Refusal = negocios::Refusal;
    using Hint = negocios::Hint;

    struct Seen : History {
        void see(const Event &event)
        {
            if (const auto *turn = std::get_if<Turn>(&event))
                add(*turn);
        }
    };

    static Setup setupOf(const Record & /*record*/) { return {}; }
    static State start(const Setup &setup, Seed seed);
    static Seen seenAtFirst(const State &state);
    static QString mode(const State & /*state*/) { return modeId; }

    static bool isDue(const State &state, Seat seat);
    static std::optional<Refusal> play(State &state, Seat seat, Move move,
                                       std::vector<Event> &events);
    static std::optional<Placing> result(const State &state, const Seen &seen);
    static std::vector<Move> legalCommands(const View &view, std::optional<Seat> seat);

    static View viewFor(const State &state, Viewer viewer);
    static const Event *eventFor(const Event &event, Viewer /*viewer*/) { return &event; }
    static void shuffleHidden(State &state, Viewer viewer, Random &random);

    /// "leave 3", or "leave 3 buy": the face of the spare die, and whether $100 is spent.
    static QString notation(Move move);
    static std::optional<Move> parse(const QString &text);

    static Bot<Rules> bot(const BotOrder &order);
    static Bot<Rules, std::optional<Hint>> adviser();
};

} // namespace sobremesa::monopolio::negocios
