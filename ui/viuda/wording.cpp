#include "ui/viuda/wording.h"

#include "core/match/overloaded.h"
#include "core/text/language.h"
#include "core/viuda/evaluator.h"
#include "core/viuda/reading.h"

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
    if (card.isJoker())
        return card == Card(deckSize) ? tr("the purple joker") : tr("the pink joker");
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
    return Language::locale().createSeparatedList(each);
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
    if (!hand[place].isWild(wild))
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
        return tr("That has to wait while the widow is face down.");
    case Refusal::WidowIsFaceUp:
        return tr("The widow is already face up.");
    case Refusal::MustSwap:
        return tr("After a knock you must swap exactly one card.");
    case Refusal::NotInHand:
        return tr("That card is not in your hand.");
    case Refusal::NotInMiddle:
        return tr("That card is not in the middle.");
    case Refusal::AlreadyKnocked:
        return tr("After a knock you can only swap one card or pass.");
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
    QStringList saved;
    Strength lowest;
    Strength next;
    for (const Seat seat : bestFirst(showdown)) {
        const Showdown::Shown &shown = *showdown.seats[seat.index];
        (shown.isLoser() ? lowest : next) = shown.strength;
        if (shown.isLoser())
            losers.append(names[seat.index]);
        if (shown.savedByLife)
            saved.append(names[seat.index]);
    }
    if (losers.isEmpty())
        return tr("The tie would put everyone out, so nobody loses a chip.");
    if (!saved.isEmpty()) {
        const QLocale locale = Language::locale();
        return (losers.size() > 1 ? tr("%1 tie for the lowest hand.")
                                  : tr("%1 has the lowest hand."))
                   .arg(locale.createSeparatedList(losers)) +
               u' ' +
               tr("The Life saves the last chip of %1, and is now spent.")
                   .arg(locale.createSeparatedList(saved));
    }
    if (losers.size() > 1) {
        return tr("%1 tie for the lowest hand, and each loses a chip. Suits never break a tie.")
            .arg(Language::locale().createSeparatedList(losers));
    }
    return tr("%1 has the lowest hand and loses a chip.").arg(losers.first()) + u' ' +
           whyLower(lowest, next);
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

QString Wording::risk(int percent)
{
    if (percent == 0)
        return tr("Risk of ending lowest: under 1%.");
    return percent == 100 ? tr("Risk of ending lowest: over 99%.")
                          : tr("Risk of ending lowest: about %L1%.").arg(percent);
}

QString Wording::advice(const Advice &advice, const View &view)
{
    QStringList parts{move(advice.command), reason(advice, view), aim(advice.aim),
                      risk(advice.riskPercent())};
    parts.removeAll(QString());
    return parts.join(u' ');
}

QString Wording::aim(const Aim &aim)
{
    if (aim.kind == Aim::Kind::None)
        return {};
    if (aim.kind == Aim::Kind::Completes)
        return tr("If %1 is still there next turn, you make: %2.")
            .arg(card(aim.card), hand(aim.strength));
    if (aim.strength.category() == Category::Straight)
        return tr("You are then one card from a straight: %1 would do.").arg(rank(aim.card.rank()));
    return QStringList{
        tr("You are then one club from a flush."), tr("You are then one diamond from a flush."),
        tr("You are then one heart from a flush."), tr("You are then one spade from a flush.")}
        .at(static_cast<int>(aim.card.suit()));
}

QString Wording::reason(const Advice &advice, const View &view)
{
    const QString result = hand(strengthOf(advice.result, view.table.wild()));
    const bool hasAim = advice.aim.kind != Aim::Kind::None;
    switch (advice.reason) {
    case Advice::Reason::WidowIsBetter:
        return tr("Five unseen cards are a better bet than yours.");
    case Advice::Reason::HandIsBetter:
        return tr("Your cards are a better bet than five unseen ones.");
    case Advice::Reason::Improves:
        if (result != hand(strengthOf(view.hand.value_or(Hand{}), view.table.wild())))
            return tr("Your hand improves to: %1.").arg(result);
        return hasAim ? QString() : tr("It is the same hand with a higher card to break a tie.");
    case Advice::Reason::Prepares:
        return hasAim ? QString()
                      : tr("It gains nothing yet, but it loses less often than the other moves.");
    case Advice::Reason::BestForced:
        return tr("You must swap, and this is the safest way. You end with: %1.").arg(result);
    case Advice::Reason::NothingHelps:
        return tr("No card in the middle improves your hand.");
    case Advice::Reason::Waits:
        return tr("What a swap would gain is not worth the card that you would leave.");
    case Advice::Reason::GoodEnough:
        break;
    }
    return view.table.setup.freeLastTurn
               ? tr("Waiting would help the others more than you, and a knock leaves them one turn.")
               : tr("Waiting would help the others more than you, and a knock forces them to swap.");
}

} // namespace sobremesa::viuda
