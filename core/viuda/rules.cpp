#include "core/viuda/rules.h"

#include "core/viuda/evaluator.h"

namespace sobremesa::viuda {
namespace {

void deal(State &state)
{
    std::array<Card, deckSize> deck;
    for (int index = 0; index < deckSize; ++index)
        deck[index] = Card(index);
    state.deck.shuffle(deck);

    Table &table = state.table;
    int dealt = 0;
    const auto nextHand = [&] {
        Hand hand;
        for (Card &card : hand)
            card = deck[dealt++];
        return hand;
    };
    for (int seat = 0; seat < table.setup.seats; ++seat)
        state.hands[seat] = table.isIn({seat}) ? nextHand() : Hand{};
    state.middle = nextHand();

    table.phase = Phase::FaceDown;
    table.turn = table.rightOf(table.dealer);
    table.passes = 0;
    table.faceUpTurns = 0;
    table.knocker.reset();
}

std::optional<Refusal> checkMove(const Table &table, TakeWidow /*command*/)
{
    if (table.phase == Phase::FaceUp)
        return Refusal::WidowIsFaceUp;
    return std::nullopt;
}

/// After a knock the others owe one swap each, so passing is no longer an option.
std::optional<Refusal> checkMove(const Table &table, Pass /*command*/)
{
    if (table.knocker)
        return Refusal::MustSwap;
    return std::nullopt;
}

std::optional<Refusal> checkMove(const Table &table, Knock /*command*/)
{
    if (table.phase == Phase::FaceDown)
        return Refusal::WidowIsFaceDown;
    if (table.knocker)
        return Refusal::MustSwap;
    return std::nullopt;
}

std::optional<Refusal> checkMove(const Table &table, Swap swap)
{
    if (table.phase == Phase::FaceDown)
        return Refusal::WidowIsFaceDown;
    if (swap.thenKnock && !table.setup.knockAfterSwap)
        return Refusal::NeedsHouseRule;
    if (swap.thenKnock && table.knocker)
        return Refusal::MustSwap;
    return std::nullopt;
}

std::optional<Refusal> checkMove(const Table &table, SwapAll swap)
{
    if (!table.setup.wholeHandSwap)
        return Refusal::NeedsHouseRule;
    if (table.knocker)
        return Refusal::MustSwap;
    return checkMove(table, Swap{.thenKnock = swap.thenKnock});
}

std::optional<Refusal> checkMove(const Table & /*table*/, Deal /*command*/)
{
    return Refusal::RoundInPlay;
}

} // namespace

Wild Table::wild() const
{
    if (!setup.wilds)
        return std::nullopt;
    return static_cast<Rank>((static_cast<int>(Rank::Ace) + round - 1) % rankCount);
}

State start(const Options &setup, Seed seed)
{
    State state{.table = {.setup = setup}, .deck = Random(seed)};
    std::fill_n(state.table.chips.begin(), setup.seats, setup.chips);
    state.table.dealer = {state.deck.below(setup.seats)};
    deal(state);
    return state;
}

View viewFor(const State &state, Seat seat)
{
    View view{.table = state.table, .seat = seat};
    if (state.table.isIn(seat))
        view.hand = state.hands[seat.index];
    if (state.table.phase != Phase::FaceDown)
        view.middle = state.middle;
    return view;
}

std::optional<Refusal> check(const Table &table, const Command &command)
{
    if (table.phase == Phase::Over)
        return Refusal::GameOver;
    if (table.phase == Phase::Showdown)
        return std::holds_alternative<Deal>(command) ? std::nullopt
                                                     : std::optional(Refusal::RoundOver);
    return std::visit([&](auto move) { return checkMove(table, move); }, command);
}

std::optional<Refusal> check(const State &state, const Command &command)
{
    if (const auto refusal = check(state.table, command))
        return refusal;
    if (const auto *swap = std::get_if<Swap>(&command)) {
        if (!holds(state.hands[state.table.turn.index], swap->give))
            return Refusal::NotInHand;
        if (!holds(state.middle, swap->take))
            return Refusal::NotInMiddle;
    }
    return std::nullopt;
}

void detail::dealNextRound(State &state)
{
    ++state.table.round;
    state.table.dealer = state.table.rightOf(state.table.dealer);
    deal(state);
}

/// A knock outranks the other two ends: even in the last lap, everyone gets their forced swap.
std::optional<Showdown::Cause> detail::showdownCause(const Table &table)
{
    if (table.knocker)
        return table.turn == table.knocker ? std::optional(Showdown::Cause::Knock) : std::nullopt;
    if (table.passes == table.playersIn())
        return Showdown::Cause::AllPassed;
    if (table.faceUpTurns == lastLap * table.playersIn())
        return Showdown::Cause::LastLapEnded;
    return std::nullopt;
}

Showdown detail::showHands(State &state, Showdown::Cause cause)
{
    Table &table = state.table;
    Showdown showdown{.cause = cause};
    const Evaluator evaluate(table.wild());
    Strength lowest{UINT32_MAX};
    for (int seat = 0; seat < table.setup.seats; ++seat) {
        if (table.isIn({seat})) {
            const Strength strength = evaluate(state.hands[seat]);
            showdown.seats[seat] = {state.hands[seat], strength};
            lowest = std::min(lowest, strength);
        }
    }

    const Table before = table;
    const Showdown spared = showdown;
    for (int seat = 0; seat < table.setup.seats; ++seat) {
        if (auto &shown = showdown.seats[seat]; shown && shown->strength == lowest) {
            shown->lostChip = true;
            --table.chips[seat];
        }
    }
    if (table.playersIn() > 0)
        return showdown;
    table = before; // Somebody has to win, so a tie that would put everyone out costs nothing.
    return spared;
}

} // namespace sobremesa::viuda
