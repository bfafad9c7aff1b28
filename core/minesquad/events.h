#pragma once

#include "core/minesquad/view.h"

#include <variant>

namespace sobremesa::minesquad {

struct Stepped {
    Cell cell;
    bool uncovers = false; ///< A live mine, under a shield.

    bool operator==(const Stepped &) const = default;
};
struct BeaconPlanted {
    Cell cell;
    bool disarmed = false;

    bool operator==(const BeaconPlanted &) const = default;
};
/// A beacon or a shot that could not be, and cost nothing.
struct Declined {
    bool operator==(const Declined &) const = default;
};
struct Exploded {
    Cell cell;

    bool operator==(const Exploded &) const = default;
};
struct Harmed {
    int energy = 0;

    bool operator==(const Harmed &) const = default;
};
struct Collected {
    PickUp pickUp;
    int points = 0;

    bool operator==(const Collected &) const = default;
};
struct Fired {
    bool operator==(const Fired &) const = default;
};
struct EnemyHit {
    Point where;
    bool defeated = false;
    int points = 0;

    bool operator==(const EnemyHit &) const = default;
};
struct Ended {
    Status status = Status::Cleared;

    bool operator==(const Ended &) const = default;
};
using Event = std::variant<Stepped, BeaconPlanted, Declined, Exploded, Harmed, Collected, Fired,
                           EnemyHit, Ended>;

/// Few ticks have an event, so a plain list is as cheap a sink as any.
using Events = std::vector<Event>;

} // namespace sobremesa::minesquad
