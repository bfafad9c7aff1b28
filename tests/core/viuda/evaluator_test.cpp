#include "core/text/files.h"
#include "core/text/json_reader.h"
#include "core/viuda/census.h"
#include "core/viuda/evaluator.h"
#include "core/viuda/reading.h"
#include "tests/core/viuda/tables.h"

#include <map>

namespace sobremesa::viuda {
namespace plain {

/// The category, and then the ranks that break ties. It shares nothing with the evaluator.
using Value = std::array<int, handSize + 1>;

Value natural(const Hand &hand)
{
    std::array<int, rankCount> counts{};
    for (const Card card : hand)
        ++counts[static_cast<int>(card.rank())];
    Value value{};
    int groups = 0;
    for (int size = suitCount; size > 0; --size) {
        for (int rank = rankCount - 1; rank >= 0; --rank) {
            if (counts[rank] == size)
                value[++groups] = rank;
        }
    }
    const int largest = counts[value[1]];
    const bool isFlush = std::ranges::count(hand, hand[0].suit(), &Card::suit) == handSize;
    const bool isAceLow = value == Value{0, 12, 3, 2, 1, 0};
    const bool isStraight = groups == 5 && (value[1] - value[5] == 4 || isAceLow);
    if (isStraight)
        value = {0, isAceLow ? 3 : value[1]};

    using enum Category;
    const std::array<std::pair<Category, bool>, 10> tests{
        {{RoyalFlush, isStraight && isFlush && value[1] == 12},
         {StraightFlush, isStraight && isFlush},
         {FourOfAKind, largest == 4},
         {FullHouse, largest == 3 && groups == 2},
         {Flush, isFlush},
         {Straight, isStraight},
         {ThreeOfAKind, largest == 3},
         {TwoPair, groups == 3},
         {Pair, groups == 4},
         {HighCard, true}}};
    value[0] =
        static_cast<int>(std::ranges::find(tests, true, &std::pair<Category, bool>::second)->first);
    return value;
}

/// Tries every card that the hand does not hold in each place from `filled` on.
Value bestFilling(Hand hand, int filled, int firstCard)
{
    if (filled == handSize)
        return natural(hand);
    Value best{};
    for (int index = firstCard; index < deckSize; ++index) {
        hand[filled] = Card(index);
        if (std::count(hand.begin(), hand.begin() + filled, Card(index)) == 0)
            best = std::max(best, bestFilling(hand, filled + 1, index + 1));
    }
    return best;
}

Value valueOf(Hand hand, Wild wild)
{
    const auto wilds =
        std::partition(hand.begin(), hand.end(), [&](Card card) { return !card.isWild(wild); });
    const auto naturals = static_cast<int>(wilds - hand.begin());
    const bool wouldBeFive =
        naturals > 0 && std::ranges::count(hand, hand[0].rank(), &Card::rank) == naturals;
    const Value spare{static_cast<int>(Category::FourOfAKindPlus),
                      static_cast<int>(hand[0].rank())};
    return std::max(bestFilling(hand, naturals, 0), wouldBeFive ? spare : Value{});
}

} // namespace plain

class EvaluatorTest : public QObject
{
    Q_OBJECT

    static Strength of(const QString &hand, const QString &wild = {})
    {
        return strengthOf(parseHand(hand), parseRank(wild));
    }

    /// Mostly as dealt, but with enough of one suit and of many wilds to reach the rare hands.
    static QList<Hand> sampleHands(Wild wild, Random &random)
    {
        QList<Hand> hands;
        for (int index = 0; index < 6000; ++index) {
            auto deck = shuffledDeck(random);
            if (index % 6 == 0) {
                std::stable_partition(deck.begin(), deck.end(), [&](Card card) {
                    return card.suit() == Suit::Hearts || card.rank() == wild;
                });
            }
            Hand hand;
            std::copy_n(deck.begin(), handSize, hand.begin());
            const auto wilds = std::ranges::count(hand, wild, &Card::rank);
            if (wilds < 3 || (wilds == 3 && index < 1200))
                hands.append(hand);
        }
        if (wild) {
            const Card other((static_cast<int>(*wild) * suitCount + 21) % deckSize);
            hands.append({Card(*wild, Suit::Clubs), other, Card(*wild, Suit::Diamonds),
                          Card(*wild, Suit::Hearts), Card(*wild, Suit::Spades)});
        }
        return hands;
    }

    /// With one joker or both. The plain way is slow for many wilds, so there are fewer of those.
    static QList<Hand> handsWithJokers(Wild wild, Random &random)
    {
        const QList<Hand> plain = sampleHands(wild, random);
        QList<Hand> hands;
        std::array room{0, 1000, 500, 40, 2, 0};
        for (Hand hand : plain) {
            hand[random.below(handSize)] = Card(deckSize + 1);
            if (random.below(2) == 0)
                hand[random.below(handSize)] = Card(deckSize);
            if (room[std::ranges::count_if(hand, [&](Card card) { return card.isWild(wild); })]-- >
                0)
                hands.append(hand);
        }
        return hands;
    }

private slots:
    void jokersAreAlwaysWild()
    {
        QCOMPARE(of("X1 9h 9d 4s 4c"), of("9s 9h 9d 4s 4c"));
        QCOMPARE(of("X2 Ah Kh 9h 4h", "2"), of("Ah Kh Qh 9h 4h"));
        QCOMPARE(of("X1 X2 7h 7s 7c").category(), Category::FourOfAKindPlus);
        QCOMPARE(of("X1 X2 2c 2d 9c", "2"), of("9c Tc Jc Qc Kc"));
        for (const Wild wild : everyWild().sliced(1)) {
            const Hand five{Card(deckSize), Card(*wild, Suit::Clubs), Card(*wild, Suit::Hearts),
                            Card(deckSize + 1), Card(*wild, Suit::Spades)};
            QCOMPARE(strengthOf(five, wild), of("Tc Jc Qc Kc Ac"));
            Hand made;
            std::ranges::transform(countsAs(five, wild), made.begin(),
                                   [](auto card) { return card.value(); });
            QCOMPARE(strengthOf(made, {}).category(), Category::RoyalFlush);
        }
    }

    void everyHandWithAJokerRanksAsItsNaturalCardsSay()
    {
        for (const Wild wild : everyWild()) {
            const Evaluator evaluate(wild);
            int hands = 0;
            const std::function<void(Hand, int, int)> fill = [&](Hand hand, int place, int first) {
                for (int index = first; place < handSize && index <= deckSize; ++index) {
                    hand[place] = Card(index);
                    fill(hand, place + 1, index + 1);
                }
                if (place < handSize)
                    return;
                QVarLengthArray<Rank, handSize> ranks;
                unsigned suits = 0;
                for (const Card card : hand) {
                    if (!card.isWild(wild)) {
                        ranks.append(card.rank());
                        suits |= 1U << static_cast<int>(card.suit());
                    }
                }
                hands += evaluate(hand) == bestStrength({ranks.data(), ranks.data() + ranks.size()},
                                                        std::popcount(suits) <= 1)
                             ? 1
                             : 0;
            };
            fill({Card(deckSize + 1)}, 1, 0);
            QCOMPARE(hands, 292'825); // 53 choose 4.
        }
    }

    void theExamplesOfTheRules()
    {
        QCOMPARE(of("2c 9h 9d 4s 4c", "2"), of("9s 9h 9d 4s 4c"));
        QCOMPARE(of("2c 9h 9d 4s 4c", "2").category(), Category::FullHouse);
        QCOMPARE(of("2c Ah Kh 9h 4h", "2"), of("Ah Kh Qh 9h 4h"));
        QCOMPARE(of("2c 2d 7h 7s 7c", "2").category(), Category::FourOfAKindPlus);
        QVERIFY(of("2c 2d 7h 7s 7c", "2") > of("Ac Ad Ah As Kc", "2"));
        QVERIFY(of("2c 2d 7h 7s 7c", "2") < of("Ac 2c 3c 4c 5c"));
        QCOMPARE(of("7c Ad 2h 3s 4c", "7"), of("5c Ad 2h 3s 4c"));
        QCOMPARE(of("Ac Ad Ah As 9c", "A"), of("9c Tc Jc Qc Kc"));
        QCOMPARE(of("Kc Ts Js Qs As", "K").category(), Category::RoyalFlush);
    }

    void handsAndTheirTiesAreOrderedAsTheChartSays()
    {
        const QStringList rising{
            "7c 5d 4h 3s 2c", "Qc Kd Ah 2s 3c", "Ac Kd Qh Js 8c", "Ac Kd Qh Js 9c",
            "2c 2d Ah Ks Qc", "3c 3d 6h 4s 2c", "3c 3d 6h 5s 2c", "Qc Qd Jh Js Ac",
            "Kc Kd 2h 2s Ac", "Kc Kd 3h 3s 2c", "Kc Kd 3h 3s 4c", "2c 2d 2h As Kc",
            "3c 3d 3h 5s 2c", "3c 3d 3h 5s 4c", "Ac 2d 3h 4s 5c", "2d 3h 4s 5c 6c",
            "Tc Jd Qh Ks Ac", "7c 5c 4c 3c 2c", "7d 6d 4d 3d 2d", "2c 2d 2h As Ac",
            "3c 3d 3h 2s 2c", "3c 3d 3h 4s 4c", "2c 2d 2h 2s Ac", "3c 3d 3h 3s 2c",
            "3c 3d 3h 3s 4c", "Ac 2c 3c 4c 5c", "9c Tc Jc Qc Kc", "Tc Jc Qc Kc Ac"};
        for (int index = 1; index < rising.size(); ++index)
            QVERIFY2(of(rising[index - 1]) < of(rising[index]), qPrintable(rising[index]));
        QCOMPARE(of("Tc Jc Qc Kc Ac"), of("Ts Js Qs Ks As"));
    }

    void itEqualsTryingEveryCardForEveryWild()
    {
        Random random(5);
        std::map<plain::Value, Strength> strengths;
        for (const Wild wild : everyWild()) {
            for (const Hand &hand : sampleHands(wild, random) + handsWithJokers(wild, random)) {
                const plain::Value value = plain::valueOf(hand, wild);
                const Strength strength = strengthOf(hand, wild);
                QCOMPARE(static_cast<int>(strength.category()), value[0]);
                QCOMPARE(strengths.emplace(value, strength).first->second.value, strength.value);
            }
        }
        Strength previous;
        QSet<int> categories;
        for (const auto &[value, strength] : strengths) {
            QVERIFY(std::exchange(previous, strength) < strength);
            categories += value[0];
        }
        QCOMPARE(categories.size(), categoryIds.size());
    }

    void theCensusMatchesTheReference()
    {
        QStringList rows =
            decodeText(readFile(test::sample("viuda/census.csv"), 1))->trimmed().split(u'\n');
        QCOMPARE(rows.takeFirst(),
                 "wild," + QStringList(categoryIds.begin(), categoryIds.end()).join(u',') +
                     ",distinct_strengths");
        QCOMPARE(rows.size(), 14);
        for (const QString &row : rows) {
            QStringList cells{row.section(u',', 0, 0)};
            const Census census = takeCensus(parseRank(cells.first()));
            for (const int count : census.hands)
                cells += QString::number(count);
            QCOMPARE((cells << QString::number(census.distinctStrengths)).join(u','), row);
        }
    }

    void whatTheWildsStandForMakesTheSameHand()
    {
        Random random(6);
        for (const Wild wild : everyWild()) {
            for (const Hand &hand :
                 sampleHands(wild, random).sliced(4000) + handsWithJokers(wild, random)) {
                const auto counted = countsAs(hand, wild);
                const Strength strength = strengthOf(hand, wild);
                const bool hasSpare = strength.category() == Category::FourOfAKindPlus;
                QCOMPARE(std::ranges::count(counted, std::optional<Card>()), hasSpare ? 1 : 0);
                Hand made;
                for (int place = 0; place < handSize; ++place) {
                    made[place] = counted[place].value_or(hand[place]);
                    QVERIFY(made[place] == hand[place] ||
                            (hand[place].isWild(wild) && !holds(hand, made[place])));
                    QCOMPARE(std::ranges::count(counted, counted[place]), 1);
                }
                QVERIFY(hasSpare || strengthOf(made, {}) == strength);
                QVERIFY(std::ranges::is_permutation(arranged(hand, wild), hand));
            }
        }
    }

    void aSortedHandPutsEachWildWhereItServes()
    {
        QCOMPARE(arranged(parseHand("4s 2c 9h 4c 9d"), Rank::Two), parseHand("9h 9d 2c 4s 4c"));
        QCOMPARE(arranged(parseHand("Ad 7c 2h 5s 4c"), Rank::Seven), parseHand("5s 4c 7c 2h Ad"));
    }
};

SOBREMESA_SUITE(EvaluatorTest)

} // namespace sobremesa::viuda

#include "evaluator_test.moc"
