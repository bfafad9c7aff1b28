#include "ui/viuda/sounds.h"

#include "core/match/overloaded.h"
#include "core/viuda/reading.h"

namespace sobremesa::viuda::sounds {

std::optional<Cue> of(const Event &event, const QList<Participant> &seats)
{
    const auto ofShowdown = [&](const Showdown &showdown) {
        const bool hurts = std::ranges::any_of(bestFirst(showdown), [&](Seat seat) {
            return !seats[seat.index].isComputer() && showdown.seats[seat.index]->isLoser();
        });
        return hurts ? "loss" : "pay";
    };
    const std::string_view name = std::visit(
        Overloaded{[](const Dealt &) { return "deal"; }, [](const Passed &) { return "tap"; },
                   [](const Knocked &) { return "knock"; },
                   [](const LastLapBegan &) { return "beacon"; }, ofShowdown,
                   [](const WentOut &) { return ""; }, [](const Won &) { return ""; },
                   [](const auto & /*cardsMove*/) { return "card"; }},
        event);
    return name.empty() ? std::nullopt : std::optional(Cue{name});
}

} // namespace sobremesa::viuda::sounds
