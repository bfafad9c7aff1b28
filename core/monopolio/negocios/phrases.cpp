#include "core/monopolio/negocios/phrases.h"

#include "core/monopolio/wording.h"
#include "core/text/language.h"

namespace sobremesa::monopolio::negocios {

QString Phrases::title(Level level)
{
    if (level == Level::Easy)
        return tr("Computer: easy");
    return level == Level::Hard ? tr("Computer: hard") : tr("Computer: normal");
}

QString Phrases::turn(const Turn &turn, const NameOf &nameOf)
{
    QStringList said{tr("%1 moves %2 + %3, leaves the %4, and lands on square %5, %6.")
                         .arg(nameOf(turn.player), QString::number(turn.die1),
                              QString::number(turn.die2), QString::number(turn.spareDie),
                              QString::number(turn.to.number), Wording::place(turn.to))};
    if (turn.salary > 0)
        said << tr("Salary: %1.").arg(Wording::money(turn.salary));
    if (turn.payee) {
        said << (turn.to.isChance() ? tr("Pays %1 to %2.") : tr("Pays %1 in rent to %2."))
                    .arg(Wording::money(turn.due), nameOf(*turn.payee));
    }
    if (turn.paid < turn.due)
        said << tr("Only %1 is left to pay with.").arg(Wording::money(turn.paid));
    if (turn.spent > 0 && turn.deed.houses == 0)
        said << tr("Buys it.");
    else if (turn.spent > 0)
        said << tr("Builds, and has %n house(s) there.", nullptr, turn.deed.houses);
    return said.join(u' ');
}

QString Phrases::deed(const monopolio::View &view, Deed deed, const NameOf &nameOf)
{
    if (!deed.owner())
        return tr("For sale at %1.").arg(Wording::money(price));
    QStringList said{tr("It belongs to %1.").arg(nameOf(*deed.owner()))};
    if (deed.houses > 0)
        said << tr("%n house(s).", nullptr, deed.houses);
    said << tr("Rent: %1 times the die left over.").arg(Wording::money(rentOf(view, deed)));
    return said.join(u' ');
}

QString Phrases::doubling(const monopolio::View &view)
{
    if (view.multiplier == highestMultiplier)
        return {};
    const QLocale locale = Language::locale();
    const QString factor = locale.toString(2 * view.multiplier);
    return nextDoubling(view) == view.round + 1
               ? tr("Charges go up to ×%1 next round!").arg(factor)
               : tr("Charges go up to ×%1 in round %2.")
                     .arg(factor, locale.toString(nextDoubling(view)));
}

QString Phrases::destination(const Route &route)
{
    return QString("%1. %2").arg(route.to.number).arg(Wording::place(route.to));
}

QString Phrases::prospect(const Route &route, const NameOf &nameOf)
{
    QStringList said;
    if (route.salary > 0)
        said << tr("Salary: %1.").arg(Wording::money(route.salary));
    if (route.due > 0)
        said << tr("Pay %1 to %2.").arg(Wording::money(route.due), nameOf(route.payee));
    else if (route.offer == Route::Offer::Property)
        said << (route.canSpend() ? tr("For sale.") : tr("For sale, but cash is short."));
    else if (route.canSpend())
        said << tr("Yours: room for a house.");
    else if (route.to.isProperty())
        said << tr("Yours: nothing to pay.");
    if (route.ruins())
        said << tr("Bankrupt!");
    return said.join(u' ');
}

QString Phrases::route(const View &view, const Route &route, const NameOf &nameOf)
{
    const auto [first, second] = movingDice(view.dice, route.spareDie);
    return tr("%1 + %2, to square %3, %4.")
               .arg(first)
               .arg(second)
               .arg(route.to.number)
               .arg(Wording::place(route.to)) +
           u' ' + prospect(route, nameOf);
}

QString Phrases::action(const Route &route, bool spends)
{
    if (spends) {
        return (route.offer == Route::Offer::House ? tr("Go and build (%1)")
                                                   : tr("Go and buy (%1)"))
            .arg(Wording::money(price));
    }
    if (route.due > 0)
        return tr("Go and pay %1").arg(Wording::money(route.due));
    return route.canSpend() ? tr("Just go") : tr("Go there");
}

QString Phrases::reason(const Route &route, Hint::Reason reason)
{
    using enum Hint::Reason;
    switch (reason) {
    case NoWayOut:
        return tr("Every choice ends in bankruptcy.");
    case OnlyRoute:
        return tr("The three dice are alike, so there is no other way.");
    case OnlyOneSurvives:
        return tr("Any other choice would bankrupt you.");
    case Buys:
        return tr("Buy it: it earns rent, and is one more place where you pay nothing.");
    case Builds:
        return tr("Build: this early, a house has time to pay for itself.");
    case CostsLeast:
        return route.due == 0 ? tr("It is the only choice that costs nothing.")
                              : tr("It is the choice that costs least.");
    case SparesTheLeader:
        return tr("That way your money does not go to the richest rival.");
    case GoesFurther:
        break;
    }
    return tr("It takes you further, and so brings the next salary sooner.");
}

QString Phrases::hint(const View &view, const Hint &hint)
{
    const Route route = routeOf(view, hint.move.spareDie);
    QStringList said{tr("Go to square %1, %2.").arg(route.to.number).arg(Wording::place(route.to)),
                     reason(route, hint.reason)};
    if (hint.thrift == Hint::Thrift::NeedsTheCash)
        said << tr("Spend nothing: you need the cash for the rents to come.");
    else if (hint.thrift == Hint::Thrift::HouseWouldNotPay)
        said << tr("Do not build: rivals can steer round a house, so it would not pay for itself.");
    return said.join(u' ');
}

QString Phrases::refusal(Refusal refusal)
{
    return refusal == Refusal::TooLittleCash
               ? tr("You must hold more than %1 to buy or build.").arg(Wording::money(price))
               : tr("That cannot be done now.");
}

} // namespace sobremesa::monopolio::negocios
