#pragma once

#include "core/monopolio/view.h"

#include <limits>

// What the players of Negocios see and do: everything but the throws after this one.
namespace sobremesa::monopolio::negocios {

constexpr auto modeId = "negocios";

constexpr Options figures{
    .startMoney = 600, .doubleEvery = 5, .rounds = std::numeric_limits<qint64>::max()};
/// Of a property, and of a house.
constexpr Money price = 100;
constexpr int mostHouses = 3;
/// By the number of houses.
constexpr std::array<int, mostHouses + 1> rentFactors{1, 3, 6, 10};

constexpr int diceCount = 3;
using Throw = std::array<int, diceCount>;

struct View : monopolio::View {
    Deeds deeds{};
    Throw dice{}; ///< Of whoever has the turn, the highest first. At the end, the last ones.

    [[nodiscard]] const Deed &deedOf(Square square) const { return deeds[square.number - 1]; }
    [[nodiscard]] Money cash() const { return balances[turn.index]; }

    bool operator==(const View &) const = default;
};

/// A whole turn, since nothing is learnt between moving and buying.
struct Move {
    int spareDie = 1; ///< The face of the one that is left over.
    bool spends = false;

    bool operator==(const Move &) const = default;
};

enum class Refusal : std::uint8_t { GameOver, NoSuchDie, NothingToBuy, TooLittleCash };

using Event = std::variant<Turn, Ended>;

/// Where one choice of dice leads, and what it would cost or allow.
struct Route {
    enum class Offer : std::uint8_t { Nothing, Property, House };

    int spareDie = 1;
    Square to;
    Money salary = 0;
    Seat payee; ///< Any seat, when nothing is due.
    Money due = 0;
    Offer offer = Offer::Nothing;
    Money cashLeft = 0; ///< After the salary and what is due, and before buying.

    [[nodiscard]] bool canSpend() const { return offer != Offer::Nothing && cashLeft > price; }
    [[nodiscard]] bool ruins() const { return cashLeft == 0; }

    bool operator==(const Route &) const = default;
};

/// For each pip of the spare die.
inline Money rentOf(const monopolio::View &view, Deed deed)
{
    return view.multiplier * view.settings.rentPerPip * rentFactors[deed.houses];
}

/// The first round with the charges doubled once more.
inline qint64 nextDoubling(const monopolio::View &view)
{
    return view.round + view.settings.doubleEvery - view.roundsAtMultiplier;
}

Q_ALWAYS_INLINE Route routeOf(const View &view, int spareDie)
{
    const Square from = view.positions[view.turn.index];
    Route route{spareDie, from.after(view.dice[0] + view.dice[1] + view.dice[2] - spareDie)};
    route.salary = route.to.number < from.number ? view.settings.salary : 0;
    const Deed deed = view.deedOf(route.to);
    if (deed.holder == view.turn.index) {
        route.offer = deed.houses < mostHouses ? Route::Offer::House : Route::Offer::Nothing;
    } else if (deed.holder != Deed::bank) {
        route.payee = {deed.holder};
        route.due = rentOf(view, deed) * spareDie;
    } else if (route.to.isProperty()) {
        route.offer = Route::Offer::Property;
    } else if (route.to.isChance()) {
        route.payee = Dice{.third = spareDie}.rivalOf(view.turn);
        route.due = view.multiplier * view.settings.chanceFee;
    }
    route.cashLeft = std::max<Money>(view.cash() + route.salary - route.due, 0);
    return route;
}

/// Calls `visit(const Route &)` for each that differs, the shortest first.
template <typename Visit>
Q_ALWAYS_INLINE void forEachRoute(const View &view, const Visit &visit)
{
    for (int die = 0; die < diceCount; ++die) {
        if (die == 0 || view.dice[die] != view.dice[die - 1])
            visit(routeOf(view, view.dice[die]));
    }
}

/// The two that move, when that one is left over.
inline std::pair<int, int> movingDice(const Throw &dice, int spareDie)
{
    if (dice[0] == spareDie)
        return {dice[1], dice[2]};
    return {dice[0], dice[1] == spareDie ? dice[2] : dice[1]};
}

inline std::optional<Refusal> check(const View &view, Move move)
{
    if (view.phase == Phase::Over)
        return Refusal::GameOver;
    if (std::ranges::find(view.dice, move.spareDie) == view.dice.end())
        return Refusal::NoSuchDie;
    const Route route = routeOf(view, move.spareDie);
    if (!move.spends || route.canSpend())
        return std::nullopt;
    return route.offer == Route::Offer::Nothing ? Refusal::NothingToBuy : Refusal::TooLittleCash;
}

std::vector<Route> routesOf(const View &view);
std::vector<Move> legalMoves(const View &view);

} // namespace sobremesa::monopolio::negocios
