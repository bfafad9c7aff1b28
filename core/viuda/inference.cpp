#include "core/viuda/inference.h"

#include "core/viuda/habits.h"

namespace sobremesa::viuda {
namespace {

// How well a hand explains a turn. Nothing is ruled out, since people bluff and blunder.
// Weights are integers, so that a seed gives the same move on every machine.
constexpr unsigned expected = 64;
constexpr unsigned plausible = 20;
constexpr unsigned doubtful = 6;
constexpr unsigned strange = 1;
/// So that the sum of thousands of products fits in 64 bits.
constexpr int turnsWeighed = 7;

/// On a steeper scale than the other turns, because weak hands far outnumber strong ones.
unsigned knockWeight(Strength held, bool knocksEarly)
{
    if (held.category() >= Category::Straight)
        return expected * expected / 4;
    const unsigned habit = knocksEarly ? plausible : strange;
    if (held.category() == Category::ThreeOfAKind)
        return habit * plausible;
    return held.category() == Category::TwoPair ? habit * doubtful : strange;
}

unsigned passWeight(Strength held, Strength best, bool couldKnock)
{
    if ((couldKnock && held.category() >= Category::Straight) || best.category() > held.category())
        return strange;
    return best > held ? doubtful : expected;
}

unsigned swapWeight(Strength made, Strength best)
{
    if (made == best)
        return expected;
    const bool isAsGood =
        made.category() == best.category() && made.tieBreak(0) == best.tieBreak(0);
    return isAsGood ? doubtful : strange;
}

/// Takes the hand back to what it was before the turn.
unsigned undoAndWeigh(Hand &hand, const Memory::Turn &turn, bool knocksEarly,
                      const Evaluator &evaluate)
{
    const Strength after = evaluate(hand);
    if (std::holds_alternative<Knock>(turn.command))
        return knockWeight(after, knocksEarly || !turn.middle);
    if (!turn.middle)
        return after.category() == Category::HighCard ? doubtful / 2 : expected;
    const auto *swap = std::get_if<Swap>(&turn.command);
    if (swap == nullptr)
        return passWeight(after, bestSwap(hand, *turn.middle, evaluate).strength, !turn.forced);
    hand = swapped(hand, swap->take, swap->give);
    if (!turn.forced && evaluate(hand).category() >= Category::Straight)
        return strange;
    return swapWeight(after, bestSwap(hand, *turn.middle, evaluate).strength);
}

std::uint64_t likelihood(Hand hand, const Memory::Player &player, const Evaluator &evaluate)
{
    std::uint64_t weight = 1;
    int weighed = 0;
    for (auto turn = player.turns.rbegin(); turn != player.turns.rend() && weighed < turnsWeighed;
         ++turn, ++weighed)
        weight *= undoAndWeigh(hand, *turn, player.knocksEarly, evaluate);
    return weight;
}

} // namespace

Inference::Inference(const View &view, const Memory &memory, int guesses, Random &random)
    : Inference(view, memory, guesses, random,
                [&memory, evaluate = Evaluator(view.table.wild())](Seat seat, const Hand &hand) {
                    return likelihood(hand, memory.of(seat), evaluate);
                })
{}

Inference::Inference(const View &view, const Memory &memory, int guesses, Random &random,
                     const Weigh &weigh)
    : m_view(view)
{
    CardSet seen = setOf(*view.hand) | (view.middle ? setOf(*view.middle) : 0);
    for (Seat seat = view.table.rightOf(view.seat); seat != view.seat;
         seat = view.table.rightOf(seat)) {
        m_rivals.push_back({seat, memory.of(seat).known});
        seen |= setOf(memory.of(seat).known);
    }
    for (int index = 0; index < view.table.setup.cardCount(); ++index) {
        if ((seen >> index & 1) == 0)
            m_unseen.emplace_back(index);
    }

    for (Rival &rival : m_rivals) {
        const Memory::Player &player = memory.of(rival.seat);
        if (player.turns.empty() || player.known.size() == handSize)
            continue;
        rival.guesses.resize(guesses);
        std::uint64_t total = 0;
        for (Guess &guess : rival.guesses) {
            const Hand hand = completed(rival.known, 0, random);
            total += weigh(rival.seat, hand);
            guess = {hand, setOf(hand), total};
        }
    }
}

State Inference::imagine(Random &random) const
{
    State state;
    state.table = m_view.table;
    state.hands[m_view.seat.index] = *m_view.hand;
    CardSet taken = 0;
    // Those who gave something away choose first; the rest can hold anything that is left.
    for (const bool hasGuesses : {true, false}) {
        for (const Rival &rival : m_rivals) {
            if (rival.guesses.empty() == hasGuesses)
                continue;
            state.hands[rival.seat.index] = handFor(rival, taken, random);
            taken |= setOf(state.hands[rival.seat.index]);
        }
    }
    state.middle = m_view.middle ? *m_view.middle : completed({}, taken, random);
    return state;
}

void Inference::settle(State &imagined, const Weigh &weigh, Random &random) const
{
    constexpr int roomyTable = 4;
    constexpr int tradesForARival = 25;
    const int trades = tradesForARival * (m_view.table.playersIn() - roomyTable);
    if (trades <= 0)
        return;
    const auto weightOf = [&](Seat seat) {
        return static_cast<double>(weigh(seat, imagined.hands[seat.index]));
    };
    std::vector<std::pair<Seat, Card *>> hidden;
    PerSeat<double> weights{};
    for (const Rival &rival : m_rivals) {
        weights[rival.seat.index] = weightOf(rival.seat);
        for (Card &card : std::span(imagined.hands[rival.seat.index]).subspan(rival.known.size()))
            hidden.emplace_back(rival.seat, &card);
    }
    for (int trade = 0; trade < trades && !hidden.empty(); ++trade) {
        const auto [one, oneCard] = random.pick(hidden);
        const auto [other, otherCard] = random.pick(hidden);
        if (one == other)
            continue;
        std::swap(*oneCard, *otherCard);
        const std::pair now(weightOf(one), weightOf(other));
        constexpr int lots = 1 << 30;
        if (now.first * now.second * lots >
            weights[one.index] * weights[other.index] * random.below(lots))
            std::tie(weights[one.index], weights[other.index]) = now;
        else
            std::swap(*oneCard, *otherCard);
    }
}

Inference::CardSet Inference::setOf(std::span<const Card> cards)
{
    CardSet set = 0;
    for (const Card card : cards)
        set |= CardSet{1} << card.index();
    return set;
}

Hand Inference::completed(std::span<const Card> known, CardSet taken, Random &random) const
{
    Hand hand;
    std::ranges::copy(known, hand.begin());
    for (std::size_t place = known.size(); place < hand.size();) {
        hand[place] = random.pick(m_unseen);
        const CardSet card = CardSet{1} << hand[place].index();
        place += (taken & card) == 0 ? 1 : 0;
        taken |= card;
    }
    return hand;
}

Hand Inference::handFor(const Rival &rival, CardSet taken, Random &random) const
{
    constexpr int mostTries = 30;
    for (int tries = 0; tries < mostTries && !rival.guesses.empty(); ++tries) {
        const std::uint64_t lot = random.next() % rival.guesses.back().weightSoFar;
        const Guess &guess = *std::ranges::upper_bound(rival.guesses, lot, {}, &Guess::weightSoFar);
        if ((guess.cards & taken) == 0)
            return guess.hand;
    }
    return completed(rival.known, taken, random);
}

} // namespace sobremesa::viuda
