#pragma once

#include "core/match/overloaded.h"
#include "core/viuda/table.h"

#include <algorithm>

namespace sobremesa::viuda {

/// With the first dealer drawn by lot and the first round dealt.
State start(const Options &setup, Seed seed);

View viewFor(const State &state, Seat seat);

std::optional<Refusal> check(const State &state, const Command &command);

namespace detail {

void dealNextRound(State &state);
std::optional<Showdown::Cause> showdownCause(const Table &table);
Showdown showHands(State &state, Showdown::Cause cause);

template <typename Sink>
void endRound(State &state, Showdown::Cause cause, const Sink &sink)
{
    Table &table = state.table;
    const Showdown showdown = showHands(state, cause);
    sink(showdown);
    for (int seat = 0; seat < table.setup.seats; ++seat) {
        if (showdown.seats[seat] && !table.isIn({seat}))
            sink(WentOut{{seat}});
    }
    table.phase = table.playersIn() == 1 ? Phase::Over : Phase::Showdown;
    if (table.phase == Phase::Over)
        sink(Won{table.winner()});
}

template <typename Sink>
void endFaceUpTurn(State &state, bool knocks, const Sink &sink)
{
    Table &table = state.table;
    if (knocks) {
        table.knocker = table.turn;
        sink(Knocked{table.turn});
    }
    table.turn = table.rightOf(table.turn);
    ++table.faceUpTurns;
    if (const auto cause = showdownCause(table))
        endRound(state, *cause, sink);
    else if (!table.knocker && table.faceUpTurns == (lastLap - 1) * table.playersIn())
        sink(LastLapBegan{});
}

inline void turnFaceUp(Table &table)
{
    table.phase = Phase::FaceUp;
    table.passes = 0;
}

template <typename Sink>
void perform(State &state, TakeWidow /*command*/, const Sink &sink)
{
    Table &table = state.table;
    std::swap(state.hands[table.turn.index], state.middle);
    sink(TookWidow{table.turn, state.middle});
    table.turn = table.rightOf(table.turn);
    turnFaceUp(table);
}

template <typename Sink>
void perform(State &state, Pass /*command*/, const Sink &sink)
{
    Table &table = state.table;
    sink(Passed{table.turn});
    ++table.passes;
    if (table.phase == Phase::FaceUp) {
        endFaceUpTurn(state, false, sink);
        return;
    }
    table.turn = table.rightOf(table.turn);
    if (table.passes == table.playersIn()) {
        turnFaceUp(table);
        sink(WidowTurned{state.middle});
    }
}

template <typename Sink>
void perform(State &state, Swap swap, const Sink &sink)
{
    Hand &hand = state.hands[state.table.turn.index];
    std::swap(hand[placeOf(hand, swap.give)], state.middle[placeOf(state.middle, swap.take)]);
    sink(Swapped{state.table.turn, swap.give, swap.take});
    state.table.passes = 0;
    endFaceUpTurn(state, swap.thenKnock, sink);
}

template <typename Sink>
void perform(State &state, SwapAll swap, const Sink &sink)
{
    Hand &hand = state.hands[state.table.turn.index];
    std::swap(hand, state.middle);
    sink(SwappedAll{state.table.turn, state.middle, hand});
    state.table.passes = 0;
    endFaceUpTurn(state, swap.thenKnock, sink);
}

template <typename Sink>
void perform(State &state, Knock /*command*/, const Sink &sink)
{
    Table &table = state.table;
    if (table.phase == Phase::FaceUp) {
        endFaceUpTurn(state, true, sink);
        return;
    }
    table.knocker = table.turn;
    sink(Knocked{table.turn});
    table.turn = table.rightOf(table.turn);
    turnFaceUp(table);
    sink(WidowTurned{state.middle});
}

template <typename Sink>
void perform(State &state, Deal /*command*/, const Sink &sink)
{
    dealNextRound(state);
    sink(Dealt{state.table.round, state.table.dealer, state.table.wild()});
}

} // namespace detail

template <typename Sink>
std::optional<Refusal> play(State &state, const Command &command, const Sink &sink)
{
    if (const auto refusal = check(state, command))
        return refusal;
    std::visit([&](auto move) { detail::perform(state, move, sink); }, command);
    return std::nullopt;
}

} // namespace sobremesa::viuda
