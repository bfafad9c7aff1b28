#pragma once

#include "core/monopolio/board.h"
#include "core/monopolio/options.h"

#include <algorithm>
#include <optional>
#include <variant>

// What the players see, do and are told: everything but the dice to come.
namespace sobremesa::monopolio {

constexpr Money highestMultiplier = Money{1} << 40;

using Balances = std::array<Money, playerCount>;

enum class Phase : std::uint8_t { Playing, AtLimit, Over };

/// The game without its dice. Nothing else is secret, so every seat sees the same.
struct View {
    Options settings;
    Phase phase = Phase::Playing;
    qint64 round = 1; ///< The one in play; at the limit and at the end, the last one played.
    Seat turn;
    Money multiplier = 1;
    qint64 roundsAtMultiplier = 0; ///< Whole rounds since the last doubling.
    std::array<Square, playerCount> positions{};
    Balances balances{};
    std::optional<Seat> bankrupt;

    bool operator==(const View &) const = default;
};

/// All the chance that one turn can use. It needs the rent die or a rival, never both, so the
/// third die serves for either.
struct Dice {
    static constexpr int faces = 6;

    int first = 1;
    int second = 1;
    int third = 1;

    /// Who is paid on Casualidad: two faces for each of the other three.
    [[nodiscard]] constexpr Seat rivalOf(Seat player) const
    {
        return {(player.index + (third + 1) / 2) % playerCount};
    }
};

// Commands.
struct Roll {
};
struct GoOnWithInflation {
};
struct PlayMore {
};
struct Finish {
};
using Command = std::variant<Roll, GoOnWithInflation, PlayMore, Finish>;

enum class Refusal : std::uint8_t { GameOver, ChooseFirst, NotAtLimit, TooManyRounds };

// Events.
struct Turn {
    qint64 round = 0;
    Money multiplier = 1;
    Seat player;
    int die1 = 0;
    int die2 = 0;
    Square from;
    Square to;
    Money salary = 0;
    int rentDie = 0; ///< 0 when none was thrown.
    std::optional<Seat> payee;
    Money due = 0;
    Money paid = 0;
    Balances balances{};
    // These are for Negocios alone.
    int spareDie = 0;
    Money spent = 0;
    Deed deed; ///< Of the square landed on, after the turn.

    bool operator==(const Turn &) const = default;
};
struct LimitReached {
    bool operator==(const LimitReached &) const = default;
};
struct WentOn {
    bool operator==(const WentOn &) const = default;
};
struct Ended {
    bool operator==(const Ended &) const = default;
};
using Event = std::variant<Turn, LimitReached, WentOn, Ended>;

/// The richest; equals share the win.
inline bool wins(const View &view, Seat seat)
{
    return view.balances[seat.index] == std::ranges::max(view.balances);
}

/// How many rounds PlayMore adds. A fixed number keeps the longest record within its limits.
inline qint64 roundsToAdd(const View &view)
{
    return std::clamp<qint64>(mostRounds - view.round, 0, roundsWithoutDoubling);
}

inline View openingView(const Options &options)
{
    View view{.settings = options};
    view.balances.fill(options.startMoney);
    return view;
}

inline std::optional<Refusal> check(const View &view, const Command &command)
{
    if (view.phase == Phase::Over)
        return Refusal::GameOver;
    const bool isRoll = std::holds_alternative<Roll>(command);
    if (view.phase == Phase::Playing)
        return isRoll ? std::nullopt : std::optional(Refusal::NotAtLimit);
    if (isRoll)
        return Refusal::ChooseFirst;
    if (std::holds_alternative<PlayMore>(command) && roundsToAdd(view) == 0)
        return Refusal::TooManyRounds;
    if (std::holds_alternative<GoOnWithInflation>(command) && view.round > mostRounds)
        return Refusal::TooManyRounds;
    return std::nullopt;
}

} // namespace sobremesa::monopolio
