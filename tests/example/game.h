#pragma once

#include "core/match/game.h"
#include "core/match/record.h"

#include <numeric>

// Baza, the worked example of docs/architecture.md. Everyone lays a card face down at once, the
// highest takes the trick, and whoever takes most tricks wins.
namespace sobremesa::baza {

using Cards = std::vector<int>; ///< Each from 1 to 20, or 0 for one that is face down.

struct Rules : UsualRules {
    static constexpr auto id = "baza";
    static constexpr int version = 2; ///< In version 1 a hand had three cards.
    static constexpr int fewestSeats = 2;
    static constexpr int mostSeats = 4;
    static constexpr int deckSize = 20;

    struct Setup {
        int seats = 0;
        int handSize = 0;
    };
    struct Player {
        Cards hand;
        std::optional<int> laid;
        int tricks = 0;
        bool operator==(const Player &) const = default;
    };
    struct State {
        std::vector<Player> players;
        Cards lastTrick;
        bool operator==(const State &) const = default;
    };
    /// The same, with the cards that may not be seen face down.
    struct View : State {
    };
    struct Command {
        int card = 0;
    };
    struct Event {
        Seat seat;
        int card = 0;
        bool operator==(const Event &) const = default;
    };
    enum class Refusal : std::uint8_t { NotInHand };

    static Setup setupOf(const Record &record)
    {
        return {static_cast<int>(record.seats.size()), record.rulesVersion == 1 ? 3 : 5};
    }

    static State start(const Setup &setup, Seed seed)
    {
        Cards deck(deckSize);
        std::iota(deck.begin(), deck.end(), 1);
        Random(seed).shuffle(deck);
        State state;
        for (auto top = deck.begin(); std::ssize(state.players) < setup.seats;
             top += setup.handSize)
            state.players.push_back({{top, top + setup.handSize}});
        return state;
    }

    static QString mode(const State & /*state*/) { return "usual"; }

    static bool isDue(const State &state, Seat seat)
    {
        return !state.players[seat.index].laid && !state.players[seat.index].hand.empty();
    }

    static std::optional<Refusal> play(State &state, Seat seat, Command command,
                                       std::vector<Event> &events)
    {
        if (std::erase(state.players[seat.index].hand, command.card) == 0)
            return Refusal::NotInHand;
        state.players[seat.index].laid = command.card;
        events.push_back({seat, command.card});
        if (std::ranges::count(state.players, std::optional<int>(), &Player::laid) > 0)
            return std::nullopt;
        ++std::ranges::max_element(state.players, {}, &Player::laid)->tricks;
        state.lastTrick.clear();
        for (Player &player : state.players)
            state.lastTrick.push_back(*std::exchange(player.laid, {}));
        return std::nullopt;
    }

    static std::optional<Placing> result(const State &state, const Seen & /*seen*/)
    {
        QList<qint64> tricks;
        for (const Player &player : state.players) {
            if (!player.hand.empty())
                return std::nullopt;
            tricks.append(player.tricks);
        }
        Placing placing{.places = placesBy(tricks)};
        for (int seat = 0; seat < tricks.size(); ++seat) {
            placing.results.append({placing.places[seat] == 1 ? Outcome::Won : Outcome::Lost,
                                    {{"tricks", tricks[seat]}}});
        }
        return placing;
    }

    static std::vector<Command> legalCommands(const View &view, std::optional<Seat> seat)
    {
        std::vector<Command> legal;
        for (const int card : seat ? view.players[seat->index].hand : Cards())
            legal.push_back({card});
        return legal;
    }

    static std::vector<int *> hiddenFrom(Viewer viewer, State &state)
    {
        std::vector<int *> hidden;
        for (int seat = 0; seat < std::ssize(state.players); ++seat) {
            Player &player = state.players[seat];
            if (viewer.knows({seat}))
                continue;
            for (int &card : player.hand)
                hidden.push_back(&card);
            if (player.laid)
                hidden.push_back(&*player.laid);
        }
        return hidden;
    }

    static View viewFor(const State &state, Viewer viewer)
    {
        View view{state};
        for (int *card : hiddenFrom(viewer, view))
            *card = 0;
        return view;
    }

    static std::optional<Event> eventFor(const Event &event, Viewer viewer)
    {
        return Event{event.seat, viewer.knows(event.seat) ? event.card : 0};
    }

    static void shuffleHidden(State &state, Viewer viewer, Random &random)
    {
        const std::vector<int *> hidden = hiddenFrom(viewer, state);
        for (int *card : hidden)
            std::swap(*card, *random.pick(hidden));
    }

    static QString notation(Command command) { return QString::number(command.card); }
    static std::optional<Command> parse(const QString &text) { return Command{text.toInt()}; }

    static Bot<Rules> bot(const BotOrder &order)
    {
        const auto think = [seat = order.seat](const View &view, const Seen &, Random random) {
            return random.pick(legalCommands(view, seat));
        };
        return {think, Effort::Long, 600};
    }
};

} // namespace sobremesa::baza
