#pragma once

#include "core/match/random.h"
#include "core/match/seat.h"
#include "core/viuda/strength.h"

#include <algorithm>
#include <variant>

// What the players see, do and are told.
namespace sobremesa::viuda {

constexpr int fewestSeats = 2;
constexpr int mostSeats = 9;
constexpr int mostChips = 10;
constexpr int lastLap = 10;

template <typename T>
using PerSeat = std::array<T, mostSeats>;

/// The defaults are the standard table; the rest are house rules.
struct Options {
    int seats = 4;
    int chips = 3;
    bool wilds = true;
    bool knockAfterSwap = false;
    bool wholeHandSwap = false;
    bool jokers = false;
    bool wildByPot = false;
    bool life = false;
    bool freeLastTurn = false;
    bool knockFaceDown = false;
    PerSeat<int> seatChips{}; ///< Where it is not 0, in place of `chips`.

    [[nodiscard]] int chipsOf(Seat seat) const
    {
        return seatChips[seat.index] > 0 ? seatChips[seat.index] : chips;
    }
    [[nodiscard]] int cardCount() const { return deckSize + (jokers ? jokerCount : 0); }

    bool operator==(const Options &) const = default;
};
/// The released name.
using Setup = Options;

inline constexpr Options potAndLife{
    .jokers = true, .wildByPot = true, .life = true, .freeLastTurn = true};

enum class Phase : std::uint8_t { FaceDown, FaceUp, Showdown, Over };

/// What everyone at the table knows, cards aside.
struct Table {
    Options setup;
    Phase phase = Phase::FaceDown;
    int round = 1;
    Seat dealer;
    Seat turn;
    PerSeat<int> chips{};
    int passes = 0; ///< In a row.
    int faceUpTurns = 0;
    std::optional<Seat> knocker;
    int potAtDeal = 0;
    bool isLifeSpent = false;

    [[nodiscard]] bool isIn(Seat seat) const { return chips[seat.index] > 0; }
    [[nodiscard]] int playersIn() const
    {
        return static_cast<int>(std::ranges::count_if(chips, [](int left) { return left > 0; }));
    }
    /// The next player who is still in.
    [[nodiscard]] Seat rightOf(Seat seat) const
    {
        do
            seat.index = seat.index + 1 < setup.seats ? seat.index + 1 : 0;
        while (!isIn(seat));
        return seat;
    }
    /// Once the game is over.
    [[nodiscard]] Seat winner() const { return rightOf(turn); }
    /// The face-up lap in play, from 1.
    [[nodiscard]] int lap() const { return faceUpTurns / playersIn() + 1; }
    [[nodiscard]] Wild wild() const;
    /// The chips lost so far, and one for the Life.
    [[nodiscard]] int pot() const;
    [[nodiscard]] bool isSwapForced() const { return knocker && !setup.freeLastTurn; }
    [[nodiscard]] bool isPlaying() const
    {
        return phase == Phase::FaceDown || phase == Phase::FaceUp;
    }

    bool operator==(const Table &) const = default;
};

/// What one seat knows.
struct View {
    Table table;
    Seat seat;
    std::optional<Hand> hand;   ///< Nothing for a player who is out.
    std::optional<Hand> middle; ///< Nothing while the widow is face down.

    bool operator==(const View &) const = default;
};

// Commands. All but the last are for the seat whose turn it is.
struct TakeWidow {
    bool operator==(const TakeWidow &) const = default;
};
struct Pass {
    bool operator==(const Pass &) const = default;
};
struct Swap {
    Card give;
    Card take;
    bool thenKnock = false;

    bool operator==(const Swap &) const = default;
};
struct SwapAll {
    bool thenKnock = false;

    bool operator==(const SwapAll &) const = default;
};
struct Knock {
    bool operator==(const Knock &) const = default;
};
struct Deal {
    bool operator==(const Deal &) const = default;
};
using Command = std::variant<TakeWidow, Pass, Swap, SwapAll, Knock, Deal>;

inline bool knocks(const Command &command)
{
    const auto *swap = std::get_if<Swap>(&command);
    return (swap != nullptr && swap->thenKnock) || command == Command(SwapAll{true}) ||
           command == Command(Knock{});
}

enum class Refusal : std::uint8_t {
    GameOver,
    RoundOver,
    RoundInPlay,
    WidowIsFaceDown,
    WidowIsFaceUp,
    MustSwap,
    NotInHand,
    NotInMiddle,
    NeedsHouseRule,
    AlreadyKnocked,
};

/// Whether the table allows this kind of move now, whatever the cards.
std::optional<Refusal> check(const Table &table, const Command &command);

// Events. None holds a card that anyone at the table has not seen.
struct Dealt {
    int round = 1;
    Seat dealer;
    Wild wild;

    bool operator==(const Dealt &) const = default;
};
struct TookWidow {
    Seat seat;
    Hand left;

    bool operator==(const TookWidow &) const = default;
};
struct Passed {
    Seat seat;

    bool operator==(const Passed &) const = default;
};
struct WidowTurned {
    Hand widow;

    bool operator==(const WidowTurned &) const = default;
};
struct Swapped {
    Seat seat;
    Card gave;
    Card took;

    bool operator==(const Swapped &) const = default;
};
struct SwappedAll {
    Seat seat;
    Hand gave;
    Hand took;

    bool operator==(const SwappedAll &) const = default;
};
struct Knocked {
    Seat seat;

    bool operator==(const Knocked &) const = default;
};
struct LastLapBegan {
    bool operator==(const LastLapBegan &) const = default;
};
struct Showdown {
    enum class Cause : std::uint8_t { Knock, AllPassed, LastLapEnded };
    struct Shown {
        Hand hand;
        Strength strength;
        bool lostChip = false;
        bool savedByLife = false; ///< It would have been the last chip.

        [[nodiscard]] bool isLoser() const { return lostChip || savedByLife; }
        bool operator==(const Shown &) const = default;
    };

    Cause cause = Cause::Knock;
    PerSeat<std::optional<Shown>> seats{}; ///< Nothing for those who were already out.
    Wild wild;

    bool operator==(const Showdown &) const = default;
};
struct WentOut {
    Seat seat;

    bool operator==(const WentOut &) const = default;
};
struct Won {
    Seat seat;

    bool operator==(const Won &) const = default;
};
using Event = std::variant<Dealt, TookWidow, Passed, WidowTurned, Swapped, SwappedAll, Knocked,
                           LastLapBegan, Showdown, WentOut, Won>;

} // namespace sobremesa::viuda
