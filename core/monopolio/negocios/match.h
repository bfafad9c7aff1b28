#pragma once

#include "core/match/host.h"
#include "core/monopolio/negocios/game.h"
#include "core/monopolio/negocios/rules.h"

namespace sobremesa::monopolio::negocios {

struct Rules::State : negocios::State {
    bool operator==(const State &) const = default;
};

} // namespace sobremesa::monopolio::negocios

extern template class sobremesa::Host<sobremesa::monopolio::negocios::Rules>;

namespace sobremesa::monopolio::negocios {

class NegociosMatch : public Host<Rules>
{
public:
    explicit NegociosMatch(const Record &record) : Host(record) {}

    [[nodiscard]] const View &view() const { return state().view; }
    [[nodiscard]] const History &history() const { return seen(); }
};

} // namespace sobremesa::monopolio::negocios
