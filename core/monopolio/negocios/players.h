#pragma once

#include "core/match/random.h"
#include "core/monopolio/negocios/view.h"

namespace sobremesa::monopolio::negocios {

/// The last two are fixed yardsticks, for the command line.
enum class Level : std::uint8_t { Easy, Normal, Hard, Greedy, Miser };
inline constexpr auto levelIds = std::array{"easy", "normal", "hard", "greedy", "miser"};

/// For whoever has the turn.
Move chooseMove(Level level, const View &view, Random random);

/// What the hard player would do, and why.
struct Hint {
    enum class Reason : std::uint8_t {
        NoWayOut,
        OnlyRoute,
        OnlyOneSurvives,
        Buys,
        Builds,
        CostsLeast,
        SparesTheLeader, ///< A cheaper route would pay the richest rival.
        GoesFurther,     ///< Than those that cost as much, or a little less.
    };
    /// Why it does not spend where it could.
    enum class Thrift : std::uint8_t { None, NeedsTheCash, HouseWouldNotPay };

    Move move;
    Reason reason = Reason::OnlyRoute;
    Thrift thrift = Thrift::None;

    bool operator==(const Hint &) const = default;
};

Hint hintFor(const View &view);

/// What someone who has chosen that route is first offered: what was advised, or else to spend.
inline Move likelyMove(const Route &route, const std::optional<Hint> &hint)
{
    return hint && hint->move.spareDie == route.spareDie ? hint->move
                                                         : Move{route.spareDie, route.canSpend()};
}

} // namespace sobremesa::monopolio::negocios
