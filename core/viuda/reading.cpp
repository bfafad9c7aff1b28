#include "core/viuda/reading.h"

#include "core/viuda/evaluator.h"

namespace sobremesa::viuda {
namespace {

/// The ranks of a hand of this strength, the most telling first.
QList<Rank> ranksOf(Strength strength)
{
    const auto groups = [&](std::initializer_list<int> sizes) {
        QList<Rank> ranks;
        int place = 0;
        for (const int size : sizes)
            ranks += QList<Rank>(size, strength.tieBreak(place++));
        return ranks;
    };
    switch (strength.category()) {
    case Category::HighCard:
    case Category::Flush:
        return groups({1, 1, 1, 1, 1});
    case Category::Pair:
        return groups({2, 1, 1, 1});
    case Category::TwoPair:
        return groups({2, 2, 1});
    case Category::ThreeOfAKind:
        return groups({3, 1, 1});
    case Category::FullHouse:
        return groups({3, 2});
    case Category::FourOfAKind:
        return groups({4, 1});
    case Category::FourOfAKindPlus:
        return groups({4});
    default:
        break;
    }
    QList<Rank> run;
    const int top = static_cast<int>(strength.tieBreak(0));
    for (int place = 0; place < handSize; ++place)
        run.append(static_cast<Rank>((top - place + rankCount) % rankCount));
    return run;
}

/// The suit that every card must have, if the hand is of a kind that needs one.
std::optional<Suit> suitNeeded(const Hand &hand, Wild wild, Category category)
{
    if (category != Category::Flush && category < Category::StraightFlush)
        return std::nullopt;
    const auto *natural = std::ranges::find_if(hand, [&](Card card) { return !card.isWild(wild); });
    return natural != hand.end() ? natural->suit() : Suit::Spades;
}

} // namespace

std::array<std::optional<Card>, handSize> countsAs(const Hand &hand, Wild wild)
{
    const Strength strength = strengthOf(hand, wild);
    const auto suit = suitNeeded(hand, wild, strength.category());
    QList<Rank> missing = ranksOf(strength);
    std::array<std::optional<Card>, handSize> counted{};
    // The natural cards, and the wilds that do best as themselves.
    for (int place = 0; place < handSize; ++place) {
        const Card card = hand[place];
        if (card.suit() == suit.value_or(card.suit()) && missing.removeOne(card.rank()))
            counted[place] = card;
    }
    for (int place = 0; place < handSize && !missing.isEmpty(); ++place) {
        if (counted[place])
            continue;
        Card card(missing.takeFirst(), suit.value_or(hand[place].suit()));
        for (int next = 0; std::ranges::count(counted, std::optional(card)) > 0; ++next)
            card = Card(card.rank(), static_cast<Suit>(next));
        counted[place] = card;
    }
    return counted;
}

Hand arranged(const Hand &hand, Wild wild)
{
    const QList<Rank> ranks = ranksOf(strengthOf(hand, wild));
    const auto counted = countsAs(hand, wild);
    Hand result = hand;
    std::ranges::sort(result, {}, [&](Card card) {
        const auto meaning = counted[placeOf(hand, card)];
        const qsizetype place = meaning ? ranks.indexOf(meaning->rank()) : handSize;
        return std::tuple(place, card.isWild(wild), -card.index());
    });
    return result;
}

QList<Seat> bestFirst(const Showdown &showdown)
{
    QList<Seat> seats;
    for (int seat = 0; seat < mostSeats; ++seat) {
        if (showdown.seats[seat])
            seats.append(Seat{seat});
    }
    std::stable_sort(seats.begin(), seats.end(), [&](Seat one, Seat other) {
        return showdown.seats[one.index]->strength > showdown.seats[other.index]->strength;
    });
    return seats;
}

std::optional<std::pair<Rank, Rank>> decidingRanks(Strength one, Strength other)
{
    for (int place = 0; one.category() == other.category() && place < handSize; ++place) {
        if (one.tieBreak(place) != other.tieBreak(place))
            return std::pair(one.tieBreak(place), other.tieBreak(place));
    }
    return std::nullopt;
}

} // namespace sobremesa::viuda
