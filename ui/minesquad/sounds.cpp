#include "ui/minesquad/sounds.h"

#include "core/match/overloaded.h"

namespace sobremesa::minesquad::sounds {

std::optional<Cue> of(const Event &event)
{
    const std::string_view name = std::visit(
        Overloaded{[](const Stepped &step) { return step.uncovers ? "uncover" : "step"; },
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

Jolt joltOf(const Event &event)
{
    if (std::holds_alternative<Exploded>(event))
        return {1, 550};
    if (const auto *harm = std::get_if<Harmed>(&event);
        harm != nullptr && harm->energy <= enemyHarm)
        return {0.55, 180};
    const auto *step = std::get_if<Stepped>(&event);
    const bool isFelt = std::holds_alternative<BeaconPlanted>(event) ||
                        std::holds_alternative<Fired>(event) || (step != nullptr && step->uncovers);
    return isFelt ? Jolt{0.25, 70} : Jolt{};
}

const char *musicOf(Front front)
{
    return std::array{"desert", "beach", "forest"}[static_cast<int>(front)];
}

} // namespace sobremesa::minesquad::sounds
