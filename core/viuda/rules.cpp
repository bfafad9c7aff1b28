#include "core/viuda/rules.h"

#include "core/viuda/evaluator.h"

namespace sobremesa::viuda {
namespace {

void deal(State &state)
{
    Table &table = state.table;
    std::array<Card, deckSize + jokerCount> cards;
    std::span deck(cards.data(), table.setup.cardCount());
    for (int index = 0; index < std::ssize(deck); ++index)
        deck[index] = Card(index);
    state.deck.shuffle(deck);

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
    table.potAtDeal = table.pot();
}

std::optional<Refusal> refusalAfterKnock(const Table &table)
{
    if (!table.knocker)
        return std::nullopt;
    return table.isSwapForced() ? Refusal::MustSwap : Refusal::AlreadyKnocked;
}

std::optional<Refusal> checkMove(const Table &table, TakeWidow /*command*/)
{
    if (table.phase == Phase::FaceUp)
        return Refusal::WidowIsFaceUp;
    return std::nullopt;
}

std::optional<Refusal> checkMove(const Table &table, Pass /*command*/)
{
    if (table.isSwapForced())
        return Refusal::MustSwap;
    return std::nullopt;
}

std::optional<Refusal> checkMove(const Table &table, Knock /*command*/)
{
    if (table.phase == Phase::FaceDown && !table.setup.knockFaceDown)
        return Refusal::WidowIsFaceDown;
    return refusalAfterKnock(table);
}

std::optional<Refusal> checkMove(const Table &table, Swap swap)
{
    if (table.phase == Phase::FaceDown)
        return Refusal::WidowIsFaceDown;
    if (swap.thenKnock && !table.setup.knockAfterSwap)
        return Refusal::NeedsHouseRule;
    return swap.thenKnock ? refusalAfterKnock(table) : std::nullopt;
}

std::optional<Refusal> checkMove(const Table &table, SwapAll swap)
{
    if (!table.setup.wholeHandSwap)
        return Refusal::NeedsHouseRule;
    if (table.knocker)
        return refusalAfterKnock(table);
    return checkMove(table, Swap{.thenKnock = swap.thenKnock});
}

std::optional<Refusal> checkMove(const Table & /*table*/, Deal /*command*/)
{
    return Refusal::RoundInPlay;
}

} // namespace

Wild Table::wild() const
{
    const int count = setup.wildByPot ? potAtDeal : round;
    if (!setup.wilds || count == 0)
        return std::nullopt;
    return static_cast<Rank>((static_cast<int>(Rank::Ace) + count - 1) % rankCount);
}

int Table::pot() const
{
    int lost = 0;
    for (int seat = 0; seat < setup.seats; ++seat)
        lost += setup.chipsOf({seat}) - chips[seat];
    return lost + (setup.life ? 1 : 0);
}

State start(const Options &setup, Seed seed)
{
    State state{.table = {.setup = setup}, .deck = Random(seed)};
    for (int seat = 0; seat < setup.seats; ++seat)
        state.table.chips[seat] = setup.chipsOf({seat});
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
    Showdown showdown{.cause = cause, .wild = table.wild()};
    const Evaluator evaluate(table.wild());
    Strength lowest{UINT32_MAX};
    for (int seat = 0; seat < table.setup.seats; ++seat) {
        if (table.isIn({seat})) {
            const Strength strength = evaluate(state.hands[seat]);
            showdown.seats[seat] = {state.hands[seat], strength};
            lowest = std::min(lowest, strength);
        }
    }

    const auto isLowest = [&](const auto &shown) { return shown && shown->strength == lowest; };
    int goingOut = 0;
    for (int seat = 0; seat < table.setup.seats; ++seat)
        goingOut += isLowest(showdown.seats[seat]) && table.chips[seat] == 1 ? 1 : 0;
    // Somebody has to win, so a tie that would put everyone out costs nothing, not even the Life.
    if (goingOut == table.playersIn())
        return showdown;

    const bool saves = goingOut > 0 && table.setup.life && !std::exchange(table.isLifeSpent, true);
    for (int seat = 0; seat < table.setup.seats; ++seat) {
        if (auto &shown = showdown.seats[seat]; isLowest(shown)) {
            shown->savedByLife = saves && table.chips[seat] == 1;
            shown->lostChip = !shown->savedByLife;
            table.chips[seat] -= shown->lostChip ? 1 : 0;
        }
    }
    return showdown;
}

} // namespace sobremesa::viuda
