#include "core/monopolio/negocios/players.h"

namespace sobremesa::monopolio::negocios {
namespace {

struct Appraisal {
    Money worth = 0;
    bool spends = false;
};

template <typename Appraise>
Move bestBy(const View &view, const Appraise &appraise)
{
    Move best;
    Money most = std::numeric_limits<Money>::min();
    forEachRoute(view, [&](const Route &route) {
        const Appraisal appraisal = appraise(view, route);
        if (appraisal.worth > most) {
            most = appraisal.worth;
            best = {route.spareDie, appraisal.spends};
        }
    });
    return best;
}

// The yardsticks' weights only put their three tests in order.
Appraisal asGreedy(const View & /*view*/, const Route &route)
{
    return {-16 * route.due + (route.canSpend() ? 8 : 0) - route.spareDie, route.canSpend()};
}

Appraisal asMiser(const View & /*view*/, const Route &route)
{
    return {-8 * route.due - route.spareDie};
}

/// Below any route that leaves some money.
constexpr Appraisal ruin{std::numeric_limits<Money>::min() + 1};

/// It spends on anything in the first half of a game, if something is left for the rents.
Appraisal asNormal(const View &view, const Route &route)
{
    constexpr Money perSquare = 8;
    constexpr Money perPurchase = 60;
    constexpr Money reserve = 50;
    constexpr int lastRoundToSpend = 10;
    const bool spends = route.canSpend() && view.round <= lastRoundToSpend &&
                        route.cashLeft - price >= reserve * view.multiplier;
    return route.ruins()
               ? ruin
               : Appraisal{-route.due - perSquare * route.spareDie + (spends ? perPurchase : 0),
                           spends};
}

bool paysTheLeader(const View &view, const Route &route)
{
    if (route.due == 0)
        return false;
    for (int seat = 0; seat < playerCount; ++seat) {
        if (seat != view.turn.index &&
            view.balances[seat] > view.balances[route.payee.index] + route.due)
            return false;
    }
    return true;
}

// The hard player's weights are in $, and were fitted to its wins against three greedy players.

/// Above its price. A property earns rent and is a safe place to land, but rivals can nearly always
/// steer round a house.
Money gainFromSpending(const View &view, const Route &route)
{
    if (route.offer == Route::Offer::Property)
        return 354 - 10 * view.round;
    return 30 - 8 * view.round + 20 * view.deedOf(route.to).houses;
}

bool leavesAReserve(const View &view, const Route &route)
{
    return route.cashLeft - price > 34 * view.multiplier;
}

Appraisal asHard(const View &view, const Route &route)
{
    constexpr Money perSquare = 13;
    if (route.ruins())
        return ruin;
    const Money cost = route.due + (paysTheLeader(view, route) ? route.due * 2 / 5 : 0);
    const Money gain = gainFromSpending(view, route);
    const bool spends = route.canSpend() && gain > 0 && leavesAReserve(view, route);
    return {-cost - perSquare * route.spareDie + (spends ? gain : 0), spends};
}

/// Half of its moves are careless, but it sees a bankruptcy coming.
Move asEasy(const View &view, Random &random)
{
    const Move careless = random.pick(legalMoves(view));
    return random.below(2) == 0 || routeOf(view, careless.spareDie).ruins() ? bestBy(view, asGreedy)
                                                                            : careless;
}

Hint::Reason reasonFor(const View &view, const Route &route, bool spends)
{
    using enum Hint::Reason;
    std::vector<Route> others = routesOf(view);
    std::erase(others, route);
    if (route.ruins())
        return NoWayOut;
    if (spends)
        return route.offer == Route::Offer::House ? Builds : Buys;
    if (others.empty())
        return OnlyRoute;
    std::erase_if(others, std::mem_fn(&Route::ruins));
    if (others.empty())
        return OnlyOneSurvives;
    const Route cheapest = std::ranges::min(others, {}, &Route::due);
    if (route.due < cheapest.due)
        return CostsLeast;
    return paysTheLeader(view, cheapest) && !paysTheLeader(view, route) ? SparesTheLeader
                                                                        : GoesFurther;
}

} // namespace

Move chooseMove(Level level, const View &view, Random random)
{
    switch (level) {
    case Level::Easy:
        return asEasy(view, random);
    case Level::Normal:
        return bestBy(view, asNormal);
    case Level::Hard:
        return bestBy(view, asHard);
    case Level::Greedy:
        return bestBy(view, asGreedy);
    case Level::Miser:
        break;
    }
    return bestBy(view, asMiser);
}

Hint hintFor(const View &view)
{
    Hint hint{bestBy(view, asHard)};
    const Route route = routeOf(view, hint.move.spareDie);
    hint.reason = reasonFor(view, route, hint.move.spends);
    if (route.canSpend() && !hint.move.spends) {
        hint.thrift = route.offer == Route::Offer::House && leavesAReserve(view, route)
                          ? Hint::Thrift::HouseWouldNotPay
                          : Hint::Thrift::NeedsTheCash;
    }
    return hint;
}

} // namespace sobremesa::monopolio::negocios
