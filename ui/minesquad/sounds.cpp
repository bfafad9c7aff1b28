#include "ui/minesquad/sounds.h"

#include "core/match/overloaded.h"

namespace sobremesa::minesquad::sounds {

std::optional<Cue> of(const Event &event)
{
    const std::string_view name = std::visit(
        Overloaded{[](const Stepped &) { return "step"; },
                   [](const BeaconPlanted &beacon) { return beacon.disarmed ? "beacon" : "loss"; },
                   [](const Declined &) { return "refuse"; },
                   [](const Exploded &) { return "explosion"; },
                   [](const Harmed &) { return "hurt"; },
                   [](const Collected &got) { return isItem(got.pickUp.prize) ? "item" : "power"; },
                   [](const Fired &) { return "shot"; },
                   [](const EnemyHit &hit) { return hit.defeated ? "defeat" : "hit"; },
                   [](const Ended &) { return ""; }},
        event);
    return name.empty() ? std::nullopt : std::optional(Cue{name});
}

const char *musicOf(Front front)
{
    return std::array{"desert", "beach", "forest"}[static_cast<int>(front)];
}

} // namespace sobremesa::minesquad::sounds
