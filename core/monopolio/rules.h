#pragma once

#include "core/match/overloaded.h"
#include "core/match/random.h"
#include "core/monopolio/view.h"

// All in the header, so that a simulation compiles to one tight loop over these very rules.
namespace sobremesa::monopolio {

struct State {
    View view;
    Random dice;

    bool operator==(const State &) const = default;
};

/// Game `index` of that seed's simulation. A new match is game 0.
inline State start(const Options &settings, Seed seed, std::uint64_t index = 0)
{
    return {openingView(settings), Random::stream(seed, index)};
}

/// Each way that three dice can fall, so that one fair draw throws them all.
inline constexpr auto allThrows = [] {
    std::array<Dice, std::size_t{6} * 6 * 6> throws{};
    for (int i = 0; i < std::ssize(throws); ++i)
        throws[i] = {i % 6 + 1, i / 6 % 6 + 1, i / 36 + 1};
    return throws;
}();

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

template <typename Sink>
Q_ALWAYS_INLINE void endTurn(View &view, const Sink &sink)
{
    const int player = view.turn.index;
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
        beginNextRound(view);
    } else {
        view.phase = Phase::AtLimit;
        sink(LimitReached{});
    }
}

/// What a square asks of the player who lands on it.
struct Charge {
    Seat payee; ///< Any seat, when nothing is due.
    std::uint8_t fees = 0;
    std::uint8_t rentDie = 0;
};

constexpr Charge chargeOn(Square square, Seat player, Dice dice)
{
    if (square.isChance())
        return {.payee = dice.rivalOf(player), .fees = 1};
    if (square.isProperty() && square.owner() != player)
        return {.payee = square.owner(), .rentDie = static_cast<std::uint8_t>(dice.third)};
    return {};
}

/// chargeOn() by player, third die and square. A processor cannot predict dice, so its branches
/// would cost more than all the rest of a turn.
inline constexpr auto charges = [] {
    std::array<std::array<std::array<Charge, squareCount>, Dice::faces>, playerCount> table{};
    for (int seat = 0; seat < playerCount; ++seat) {
        for (int die = 1; die <= Dice::faces; ++die) {
            for (int square = 1; square <= squareCount; ++square)
                table[seat][die - 1][square - 1] = chargeOn({square}, {seat}, {.third = die});
        }
    }
    return table;
}();

} // namespace detail

/// One turn of a game in play, with dice from anywhere.
template <typename Sink>
Q_ALWAYS_INLINE void playTurn(View &view, Dice dice, const Sink &sink)
{
    const int player = view.turn.index;
    const Square from = view.positions[player];
    const Square to = view.positions[player] = from.after(dice.first + dice.second);
    const Money salary = view.settings.salary * static_cast<Money>(to.number < from.number);
    const detail::Charge &charge = detail::charges[player][dice.third - 1][to.number - 1];
    const Money due = view.multiplier * (charge.fees * view.settings.chanceFee +
                                         charge.rentDie * view.settings.rentPerPip);
    const Money paid = std::min(due, view.balances[player] + salary);
    view.balances[player] += salary - paid;
    view.balances[charge.payee.index] += paid;
    sink(Turn{.round = view.round,
              .multiplier = view.multiplier,
              .player = view.turn,
              .die1 = dice.first,
              .die2 = dice.second,
              .from = from,
              .to = to,
              .salary = salary,
              .rentDie = charge.rentDie,
              .payee = due > 0 ? std::optional(charge.payee) : std::nullopt,
              .due = due,
              .paid = paid,
              .balances = view.balances});
    detail::endTurn(view, sink);
}

/// Plays it, and gives what happened.
inline Turn turnOf(View &view, Dice dice)
{
    Turn played;
    playTurn(view, dice, Overloaded{[&](const Turn &turn) { played = turn; }, NoEvents{}});
    return played;
}

/// One turn of a game in play, with the game's own dice.
template <typename Sink>
Q_ALWAYS_INLINE void roll(State &state, const Sink &sink)
{
    playTurn(state.view, state.dice.pick(allThrows), sink);
}

template <typename Sink>
std::optional<Refusal> play(State &state, const Command &command, const Sink &sink)
{
    View &view = state.view;
    if (const auto refusal = check(view, command))
        return refusal;
    std::visit(Overloaded{[&](Roll) { roll(state, sink); },
                          [&](GoOnWithInflation) {
                              view.settings.rounds += roundsWithDoubling;
                              view.settings.doubleEvery = 0; // One doubling now, not two.
                              detail::beginNextRound(view);
                              detail::doubleCharges(view);
                              view.settings.doubleEvery = inflationPeriod;
                              sink(WentOn{});
                          },
                          [&](PlayMore) {
                              view.settings.rounds += roundsToAdd(view);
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

/// The next command of a game that nobody steers. With `thenInflation`, its own limit does not end
/// it.
inline Command unattended(const View &view, const Options &began, bool thenInflation)
{
    if (view.phase != Phase::AtLimit)
        return Roll{};
    return thenInflation && view.round == began.rounds ? Command(GoOnWithInflation{}) : Finish{};
}

} // namespace sobremesa::monopolio
