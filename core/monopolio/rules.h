#pragma once

#include "core/match/overloaded.h"
#include "core/match/random.h"
#include "core/monopolio/board.h"
#include "core/monopolio/settings.h"

#include <algorithm>
#include <variant>
#include <vector>

// All in the header, so that a simulation compiles to one tight loop over these very rules.
namespace sobremesa::monopolio {

constexpr Money highestMultiplier = Money{1} << 40;

using Balances = std::array<Money, playerCount>;

enum class Phase : std::uint8_t { Playing, AtLimit, Over };

/// The game without its dice. Nothing else is secret, so every seat sees the same.
struct View {
    Settings settings;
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

struct State {
    View view;
    Random dice;

    bool operator==(const State &) const = default;
};

/// All the chance that one turn can use.
struct Dice {
    int first = 1;
    int second = 1;
    int rent = 1;
    int rival = 1; ///< Who is paid on Casualidad: 1 to 3 seats further on.
};

// Commands.
struct Roll {
};
struct GoOnWithInflation {
};
struct PlayMore {
    int rounds = roundsWithoutDoubling;
};
struct Finish {
};
using Command = std::variant<Roll, GoOnWithInflation, PlayMore, Finish>;

enum class Refusal : std::uint8_t { GameOver, ChooseFirst, NotAtLimit, TooManyRounds };

// Events.
struct Turn {
    qint64 round = 0;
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
};
struct LimitReached {
};
struct WentOn {
};
struct Ended {
};
using Event = std::variant<Turn, LimitReached, WentOn, Ended>;

/// Game `index` of that seed's simulation. The board plays game 0.
inline State start(const Settings &settings, Seed seed, std::uint64_t index = 0)
{
    State state{.view = {.settings = settings}, .dice = Random::stream(seed, index)};
    state.view.balances.fill(settings.startMoney);
    return state;
}

/// The richest; equals share the win.
inline std::vector<Seat> winners(const View &view)
{
    std::vector<Seat> richest;
    for (int seat = 0; seat < playerCount; ++seat) {
        if (view.balances[seat] == std::ranges::max(view.balances))
            richest.push_back({seat});
    }
    return richest;
}

/// One draw gives three fair dice. A turn needs the rent die or a rival, never both, so the
/// third die serves for either.
inline Dice throwDice(Random &random)
{
    const int draw = random.below(6 * 6 * 6);
    const int third = draw / 36;
    return {draw % 6 + 1, draw / 6 % 6 + 1, third + 1, third / 2 + 1};
}

namespace detail {

inline void doubleCharges(View &view)
{
    view.multiplier = std::min(view.multiplier * 2, highestMultiplier);
    view.roundsAtMultiplier = 0;
}

inline void beginNextRound(View &view)
{
    view.phase = Phase::Playing;
    ++view.round;
    if (++view.roundsAtMultiplier == view.settings.doubleEvery)
        doubleCharges(view);
}

inline void charge(const View &view, Dice dice, Turn &turn)
{
    const auto owner = turn.to.owner();
    if (turn.to.isChance()) {
        turn.payee = Seat{(turn.player.index + dice.rival) % playerCount};
        turn.due = view.settings.chanceFee * view.multiplier;
    } else if (owner && *owner != turn.player) {
        turn.payee = owner;
        turn.rentDie = dice.rent;
        turn.due = view.settings.rentPerPip * dice.rent * view.multiplier;
    }
}

} // namespace detail

/// One turn of a game in play, with dice from anywhere.
template <typename Sink>
void playTurn(View &view, Dice dice, const Sink &sink)
{
    const int player = view.turn.index;
    Turn turn{.round = view.round, .player = view.turn, .die1 = dice.first, .die2 = dice.second};
    turn.from = view.positions[player];
    turn.to = view.positions[player] = turn.from.after(dice.first + dice.second);
    if (turn.to.number < turn.from.number)
        turn.salary = view.settings.salary;
    view.balances[player] += turn.salary;

    detail::charge(view, dice, turn);
    if (turn.payee) {
        turn.paid = std::min(turn.due, view.balances[player]);
        view.balances[player] -= turn.paid;
        view.balances[turn.payee->index] += turn.paid;
    }
    turn.balances = view.balances;
    sink(turn);

    if (view.balances[player] == 0) {
        view.bankrupt = view.turn;
        view.phase = Phase::Over;
        sink(Ended{});
        return;
    }
    view.turn = {(player + 1) % playerCount};
    if (view.turn.index != 0)
        return;
    if (view.round < view.settings.rounds) {
        detail::beginNextRound(view);
    } else {
        view.phase = Phase::AtLimit;
        sink(LimitReached{});
    }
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
    const auto *more = std::get_if<PlayMore>(&command);
    if (more != nullptr && (more->rounds < 1 || view.round + more->rounds > mostRounds))
        return Refusal::TooManyRounds;
    return std::nullopt;
}

template <typename Sink>
std::optional<Refusal> play(State &state, const Command &command, const Sink &sink)
{
    View &view = state.view;
    if (const auto refusal = check(view, command))
        return refusal;
    std::visit(Overloaded{[&](Roll) { playTurn(view, throwDice(state.dice), sink); },
                          [&](GoOnWithInflation) {
                              view.settings.rounds += roundsWithDoubling;
                              view.settings.doubleEvery = 0; // One doubling now, not two.
                              detail::beginNextRound(view);
                              detail::doubleCharges(view);
                              view.settings.doubleEvery = inflationPeriod;
                              sink(WentOn{});
                          },
                          [&](PlayMore more) {
                              view.settings.rounds += more.rounds;
                              detail::beginNextRound(view);
                              sink(WentOn{});
                          },
                          [&](Finish) {
                              view.phase = Phase::Over;
                              sink(Ended{});
                          }},
               command);
    return std::nullopt;
}

} // namespace sobremesa::monopolio
