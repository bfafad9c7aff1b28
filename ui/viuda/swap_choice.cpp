#include "ui/viuda/swap_choice.h"

namespace sobremesa::viuda {

bool SwapChoice::isChoosable(const Scene &scene, int row)
{
    return scene.viewpoint.showsNearHand && scene.table.phase == Phase::FaceUp &&
           scene.table.knocker != scene.viewpoint.nearSeat &&
           (row == middleRow || row == scene.nearRow());
}

std::optional<Swap> SwapChoice::swap() const
{
    return give && take ? std::optional(Swap{*give, *take}) : std::nullopt;
}

std::optional<Swap> SwapChoice::swapInView(const Scene &scene, std::optional<Spot> attended) const
{
    SwapChoice whole = drag ? SwapChoice() : *this;
    for (const auto &spot : {drag ? std::optional(drag->from) : std::nullopt, attended}) {
        Face &half = spot && spot->row == middleRow ? whole.take : whole.give;
        if (spot && !half)
            half = scene.face(*spot);
    }
    return whole.swap();
}

void SwapChoice::carryOver(const Scene &before, const Scene &now)
{
    const bool isSameHand =
        before.nearRow() == now.nearRow() && before.table.round == now.table.round;
    const auto kept = [&](Face card, int row) {
        const auto spot = card ? now.find(*card) : std::nullopt;
        return isSameHand && spot && spot->row == row && isChoosable(now, row) ? card : Face();
    };
    give = kept(give, now.nearRow());
    take = kept(take, middleRow);
    if (drag &&
        (!isChoosable(now, drag->from.row) || before.face(drag->from) != now.face(drag->from)))
        drag.reset();
}

} // namespace sobremesa::viuda
