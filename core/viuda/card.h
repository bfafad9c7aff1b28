#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace sobremesa::viuda {

enum class Rank : std::uint8_t {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace
};
enum class Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };

constexpr int rankCount = 13;
constexpr int suitCount = 4;
constexpr int deckSize = rankCount * suitCount;
constexpr int jokerCount = 2;
constexpr int handSize = 5;

/// The wild rank, if there is one.
using Wild = std::optional<Rank>;

class Card
{
public:
    constexpr Card() = default;
    constexpr Card(Rank rank, Suit suit)
        : Card(static_cast<int>(rank) * suitCount + static_cast<int>(suit))
    {}
    /// From 0 to 51, by rank and then by suit. The jokers follow.
    constexpr explicit Card(int index) : m_index(static_cast<std::uint8_t>(index)) {}

    [[nodiscard]] constexpr int index() const { return m_index; }
    [[nodiscard]] constexpr bool isJoker() const { return m_index >= deckSize; }
    [[nodiscard]] constexpr bool isWild(Wild wild) const { return isJoker() || rank() == wild; }
    /// A joker's is none of the thirteen, and its suit means nothing.
    [[nodiscard]] constexpr Rank rank() const { return static_cast<Rank>(m_index / suitCount); }
    [[nodiscard]] constexpr Suit suit() const { return static_cast<Suit>(m_index % suitCount); }

    /// Such as "Td", or "X1" for a joker.
    [[nodiscard]] QString text() const;

    bool operator==(const Card &) const = default;

private:
    std::uint8_t m_index = 0;
};

using Hand = std::array<Card, handSize>;

/// From 0, or −1. It has no early exit, because a simulation could never predict one.
constexpr int placeOf(const Hand &hand, Card card)
{
    int number = 0;
    for (int place = 0; place < handSize; ++place)
        number += static_cast<int>(hand[place] == card) * (place + 1);
    return number - 1;
}

constexpr bool holds(const Hand &hand, Card card)
{
    return placeOf(hand, card) >= 0;
}

/// The hand after giving one of its cards for another, which takes its place.
constexpr Hand swapped(Hand hand, Card give, Card take)
{
    for (Card &card : hand)
        card = card == give ? take : card;
    return hand;
}

/// One of "23456789TJQKA" in either case, or "10".
std::optional<Rank> parseRank(QStringView text);
std::optional<Card> parseCard(QStringView text);

/// Five different cards, such as "2c 9h 9d 4s 4c". Throws Error.
Hand parseHand(const QString &text);

} // namespace sobremesa::viuda
