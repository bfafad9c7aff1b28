#pragma once

#include "core/monopolio/negocios/view.h"
#include "core/monopolio/rules.h"

// All in the header, so that a tournament has them inlined.
namespace sobremesa::monopolio::negocios {

struct State {
    View view;
    Random dice;

    bool operator==(const State &) const = default;
};

inline constexpr auto sortedThrows = [] {
    std::array<Throw, allThrows.size()> throws{};
    for (std::size_t i = 0; i < throws.size(); ++i) {
        throws[i] = {allThrows[i].first, allThrows[i].second, allThrows[i].third};
        std::sort(throws[i].begin(), throws[i].end(), std::greater());
    }
    return throws;
}();

/// Game `index` of that seed, with the first throw on the table. A new match is game 0.
inline State start(Seed seed, std::uint64_t index = 0)
{
    State state{{openingView(figures)}, Random::stream(seed, index)};
    state.view.dice = state.dice.pick(sortedThrows);
    return state;
}

/// Of a move that check() allows. It ends with the next player's throw.
template <typename Sink>
Q_ALWAYS_INLINE void playTurn(State &state, Move move, const Sink &sink)
{
    View &view = state.view;
    const int player = view.turn.index;
    const Route route = routeOf(view, move.spareDie);
    const Money paid = view.cash() + route.salary - route.cashLeft;
    const Money spent = move.spends ? price : 0;
    const Square from = std::exchange(view.positions[player], route.to);
    view.balances[player] = route.cashLeft - spent;
    view.balances[route.payee.index] += paid;
    Deed &deed = view.deeds[route.to.number - 1];
    if (move.spends && route.offer == Route::Offer::House)
        ++deed.houses;
    else if (move.spends)
        deed.holder = static_cast<std::int8_t>(player);

    const auto [die1, die2] = movingDice(view.dice, move.spareDie);
    sink(Turn{.round = view.round,
              .multiplier = view.multiplier,
              .player = view.turn,
              .die1 = die1,
              .die2 = die2,
              .from = from,
              .to = route.to,
              .salary = route.salary,
              .rentDie = route.due > 0 && route.to.isProperty() ? move.spareDie : 0,
              .payee = route.due > 0 ? std::optional(route.payee) : std::nullopt,
              .due = route.due,
              .paid = paid,
              .balances = view.balances,
              .spareDie = move.spareDie,
              .spent = spent,
              .deed = deed});

    detail::endTurn(view, Overloaded{[&](Ended ended) { sink(ended); }, NoEvents{}});
    if (view.phase == Phase::Playing)
        view.dice = state.dice.pick(sortedThrows);
}

template <typename Sink>
std::optional<Refusal> play(State &state, Move move, const Sink &sink)
{
    const auto refusal = check(state.view, move);
    if (!refusal)
        playTurn(state, move, sink);
    return refusal;
}

} // namespace sobremesa::monopolio::negocios
