#include "ui/viuda/wording.h"

#include "core/match/overloaded.h"
#include "core/viuda/evaluator.h"
#include "core/viuda/reading.h"

#include <QLocale>

namespace sobremesa::viuda {

QString Wording::rank(Rank rank)
{
    return QStringList{tr("the two"), tr("the three"), tr("the four"),  tr("the five"),
                       tr("the six"), tr("the seven"), tr("the eight"), tr("the nine"),
                       tr("the ten"), tr("the jack"),  tr("the queen"), tr("the king"),
                       tr("the ace")}
        .at(static_cast<int>(rank));
}

QString Wording::ranks(Rank rank)
{
    return QStringList{tr("twos"),   tr("threes"), tr("fours"), tr("fives"), tr("sixes"),
                       tr("sevens"), tr("eights"), tr("nines"), tr("tens"),  tr("jacks"),
                       tr("queens"), tr("kings"),  tr("aces")}
        .at(static_cast<int>(rank));
}

QString Wording::card(Card card)
{
    return QStringList{tr("%1 of clubs"), tr("%1 of diamonds"), tr("%1 of hearts"),
                       tr("%1 of spades")}
        .at(static_cast<int>(card.suit()))
        .arg(rank(card.rank()));
}

QString Wording::cards(const Hand &hand)
{
    QStringList each;
    for (const Card one : hand)
        each.append(card(one));
    return QLocale().createSeparatedList(each);
}

QString Wording::capitalised(const QString &text)
{
    return QLocale().toUpper(text.left(1)) + text.mid(1);
}

QString Wording::category(Category category)
{
    return QStringList{
        tr("High card"),       tr("Pair"),           tr("Two pair"),
        tr("Three of a kind"), tr("Straight"),       tr("Flush"),
        tr("Full house"),      tr("Four of a kind"), tr("Four of a kind, wild to spare"),
        tr("Straight flush"),  tr("Royal flush")}
        .at(static_cast<int>(category));
}

QString Wording::hand(Strength strength)
{
    const Rank first = strength.tieBreak(0);
    switch (strength.category()) {
    case Category::HighCard:
        return tr("High card, %1").arg(rank(first));
    case Category::Pair:
        return tr("Pair of %1").arg(ranks(first));
    case Category::TwoPair:
        return tr("Two pair, %1 and %2").arg(ranks(first), ranks(strength.tieBreak(1)));
    case Category::ThreeOfAKind:
        return tr("Three %1").arg(ranks(first));
    case Category::Straight:
        return tr("Straight to %1").arg(rank(first));
    case Category::Flush:
        return tr("Flush, led by %1").arg(rank(first));
    case Category::FullHouse:
        return tr("Full house, %1 over %2").arg(ranks(first), ranks(strength.tieBreak(1)));
    case Category::FourOfAKind:
        return tr("Four %1").arg(ranks(first));
    case Category::FourOfAKindPlus:
        return tr("Four %1, wild to spare").arg(ranks(first));
    case Category::StraightFlush:
        return tr("Straight flush to %1").arg(rank(first));
    case Category::RoyalFlush:
        break;
    }
    return category(Category::RoyalFlush);
}

QString Wording::cardIn(const Hand &hand, int place, Wild wild)
{
    QString name = capitalised(card(hand[place]));
    if (hand[place].rank() != wild)
        return name;
    const auto meaning = countsAs(hand, wild)[place];
    return meaning ? tr("%1, wild, counts as %2").arg(name, card(*meaning))
                   : tr("%1, wild to spare").arg(name);
}

QString Wording::refusal(Refusal refusal)
{
    switch (refusal) {
    case Refusal::GameOver:
        return tr("The match is over.");
    case Refusal::RoundOver:
        return tr("This round is over.");
    case Refusal::RoundInPlay:
        return tr("This round is not over yet.");
    case Refusal::WidowIsFaceDown:
        return tr("While the widow is face down, you can only take it or pass.");
    case Refusal::WidowIsFaceUp:
        return tr("The widow is already face up.");
    case Refusal::MustSwap:
        return tr("After a knock you must swap exactly one card.");
    case Refusal::NotInHand:
        return tr("That card is not in your hand.");
    case Refusal::NotInMiddle:
        return tr("That card is not in the middle.");
    case Refusal::NeedsHouseRule:
        break;
    }
    return tr("That move needs a house rule.");
}

QString Wording::cause(Showdown::Cause cause)
{
    return QStringList{tr("Showdown after the knock"), tr("Showdown: everyone passed"),
                       tr("Showdown: the ten laps are up")}
        .at(static_cast<int>(cause));
}

QString Wording::whyLower(Strength lowest, Strength next)
{
    if (const auto deciding = decidingRanks(lowest, next)) {
        return tr("The two lowest hands are of the same kind, and %1 loses to %2.")
            .arg(rank(deciding->first), rank(deciding->second));
    }
    return tr("“%1” ranks below “%2”.").arg(category(lowest.category()), category(next.category()));
}

QString Wording::verdict(const Showdown &showdown, const QStringList &names)
{
    QStringList losers;
    Strength lowest;
    Strength next;
    for (const Seat seat : bestFirst(showdown)) {
        const Showdown::Shown &shown = *showdown.seats[seat.index];
        (shown.lostChip ? lowest : next) = shown.strength;
        if (shown.lostChip)
            losers.append(names[seat.index]);
    }
    if (losers.isEmpty())
        return tr("The tie would put everyone out, so nobody loses a chip.");
    if (losers.size() > 1) {
        return tr("%1 tie for the lowest hand, and each loses a chip. Suits never break a tie.")
            .arg(QLocale().createSeparatedList(losers));
    }
    return tr("%1 has the lowest hand and loses a chip.").arg(losers.first()) + u' ' +
           whyLower(lowest, next);
}

QStringList Wording::showdown(const Showdown &showdown, const QStringList &names)
{
    QStringList lines{cause(showdown.cause)};
    for (const Seat seat : bestFirst(showdown))
        lines +=
            tr("%1 shows: %2.").arg(names[seat.index], hand(showdown.seats[seat.index]->strength));
    return lines << verdict(showdown, names);
}

QStringList Wording::event(const Event &event, const QStringList &names)
{
    const auto name = [&](Seat seat) { return names[seat.index]; };
    const auto dealt = [&](const Dealt &deal) -> QStringList {
        return {
            deal.wild
                ? tr("Round %1: %2 are wild").arg(QLocale().toString(deal.round), ranks(*deal.wild))
                : tr("Round %L1").arg(deal.round),
            tr("%1 deals.").arg(name(deal.dealer))};
    };
    return std::visit(
        Overloaded{
            dealt,
            [&](const TookWidow &took) -> QStringList {
                return {
                    tr("%1 takes the widow and leaves %2.").arg(name(took.seat), cards(took.left))};
            },
            [&](const Passed &passed) -> QStringList {
                return {tr("%1 passes.").arg(name(passed.seat))};
            },
            [&](const WidowTurned &turned) -> QStringList {
                return {
                    tr("Nobody wants the widow, so it is turned up: %1.").arg(cards(turned.widow))};
            },
            [&](const Swapped &swap) -> QStringList {
                return {tr("%1 takes %2 and leaves %3.")
                            .arg(name(swap.seat), card(swap.took), card(swap.gave))};
            },
            [&](const SwappedAll &swap) -> QStringList {
                return {tr("%1 takes all five cards and leaves %2.")
                            .arg(name(swap.seat), cards(swap.gave))};
            },
            [&](const Knocked &knocked) -> QStringList {
                return {tr("%1 knocks: “¡Toco!” Everyone else must swap one card.")
                            .arg(name(knocked.seat))};
            },
            [&](const LastLapBegan &) -> QStringList { return {tr("The last lap begins.")}; },
            [&](const Showdown &shown) { return showdown(shown, names); },
            [&](const WentOut &out) -> QStringList {
                return {tr("%1 has no chips left and is out.").arg(name(out.seat))};
            },
            [&](const Won &won) -> QStringList {
                return {tr("%1 wins the match!").arg(name(won.seat))};
            }},
        event);
}

QString Wording::move(const Command &command)
{
    return std::visit(Overloaded{[](TakeWidow) { return tr("Take the widow."); },
                                 [](Pass) { return tr("Pass."); },
                                 [](Knock) { return tr("Knock."); }, [](Deal) { return QString(); },
                                 [](SwapAll swap) {
                                     return swap.thenKnock ? tr("Swap all five cards, and knock.")
                                                           : tr("Swap all five cards.");
                                 },
                                 [](Swap swap) {
                                     return (swap.thenKnock ? tr("Swap %1 for %2, and knock.")
                                                            : tr("Swap %1 for %2."))
                                         .arg(card(swap.give), card(swap.take));
                                 }},
                      command);
}

QString Wording::reason(const Advice &advice, Wild wild)
{
    const QString result = hand(strengthOf(advice.result, wild));
    switch (advice.reason) {
    case Advice::Reason::WidowIsBetter:
        return tr("Five unseen cards are a better bet than yours.");
    case Advice::Reason::HandIsBetter:
        return tr("Your cards are a better bet than five unseen ones.");
    case Advice::Reason::Improves:
        return tr("Your hand improves to: %1.").arg(result);
    case Advice::Reason::Prepares:
        return tr("It gains nothing yet, but it leaves you better placed for the turns to come.");
    case Advice::Reason::BestForced:
        return tr("You must swap, and this is the safest way. You end with: %1.").arg(result);
    case Advice::Reason::NothingHelps:
        return tr("No card in the middle improves your hand.");
    case Advice::Reason::Waits:
        return tr("What a swap would gain is not worth the card that you would leave.");
    case Advice::Reason::GoodEnough:
        break;
    }
    return tr("Waiting would help the others more than you, and a knock forces them to swap.");
}

} // namespace sobremesa::viuda
