#pragma once

#include "core/viuda/view.h"

namespace sobremesa::viuda {

struct State {
    Table table;
    PerSeat<Hand> hands{};
    Hand middle{};
    Random deck;

    bool operator==(const State &) const = default;
};

} // namespace sobremesa::viuda
