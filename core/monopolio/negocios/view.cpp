#include "core/monopolio/negocios/view.h"

namespace sobremesa::monopolio::negocios {

std::vector<Route> routesOf(const View &view)
{
    std::vector<Route> routes;
    if (view.phase == Phase::Playing)
        forEachRoute(view, [&](const Route &route) { routes.push_back(route); });
    return routes;
}

std::vector<Move> legalMoves(const View &view)
{
    std::vector<Move> moves;
    for (const Route &route : routesOf(view)) {
        if (route.canSpend())
            moves.push_back({route.spareDie, true});
        moves.push_back({route.spareDie, false});
    }
    return moves;
}

} // namespace sobremesa::monopolio::negocios
