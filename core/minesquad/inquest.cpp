#include "core/minesquad/inquest.h"

namespace sobremesa::minesquad {

Inquest Inquest::on(const View &lost, const std::optional<Slip> &latest)
{
    Inquest inquest;
    View before = lost;
    if (latest && latest->tick == lost.tick) {
        before.tiles = latest->tiles;
        inquest.slip = latest->cell;
    }
    Survey survey(before);
    while (survey.thinkHarder()) {
    }
    for (const Cell cell : allCells) {
        if (survey.needsBeacon(cell))
            inquest.mines.push_back(cell);
        else if (survey.canTread(cell) && !before.isPlainlySafe(cell) && survey.tellsMore(cell))
            inquest.safe.push_back(cell);
    }
    if (inquest.slip) {
        inquest.ofSlip = survey.factOf(*inquest.slip);
        inquest.proof = survey.proofOf(*inquest.slip).numbers;
    }
    return inquest;
}

} // namespace sobremesa::minesquad
