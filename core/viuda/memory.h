#pragma once

#include "core/viuda/view.h"

#include <vector>

namespace sobremesa::viuda {

/// What an attentive onlooker remembers. It is made of events alone, so it holds no secret.
class Memory
{
public:
    /// One turn of a player's, with the cards that lay in the middle then.
    struct Turn {
        Command command;
        std::optional<Hand> middle;
        bool forced = false; ///< It came after a knock.
    };

    /// A hand that has been shown, and the turns that led to it.
    struct Round {
        Hand hand;
        Wild wild;
        std::vector<Turn> turns;
    };

    struct Player {
        /// Seen to go into the hand, and still there.
        std::vector<Card> known;
        /// Since the player got these five cards.
        std::vector<Turn> turns;
        /// Has shown less than a straight after knocking, in any round.
        bool knocksEarly = false;
        /// The last few, the oldest first.
        std::vector<Round> shown;
    };

    void see(const Event &event);

    [[nodiscard]] const Player &of(Seat seat) const { return m_players[seat.index]; }

private:
    void addTurn(Seat seat, const Command &command);
    void seeSwap(const Swapped &swap);
    void seeShowdown(const Showdown &showdown);
    void beginRound();

    PerSeat<Player> m_players{};
    std::optional<Hand> m_middle;
    std::optional<Seat> m_knocker;
};

} // namespace sobremesa::viuda
