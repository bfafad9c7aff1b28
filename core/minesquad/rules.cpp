#include "core/minesquad/rules.h"

#include "core/minesquad/enemies.h"
#include "core/minesquad/sapper.h"

namespace sobremesa::minesquad {
namespace {

Status statusOf(const View &view)
{
    const auto packs = std::ranges::count(view.pickUps, Prize::BeaconPack, &PickUp::prize);
    if (view.energy == 0)
        return Status::OutOfEnergy;
    if (view.minesLeft == 0)
        return Status::Cleared;
    if (view.beacons + beaconsPerPack * packs < view.minesLeft)
        return Status::OutOfBeacons;
    return view.tick < longestLevelTicks ? Status::Playing : Status::OutOfTime;
}

void awardBonuses(View &view)
{
    const Tuning &tuning = view.tuning;
    const qint64 lost = qint64{tuning.bonusLostPerSecond} * (view.tick / ticksPerSecond);
    view.timeBonus = static_cast<int>(std::max<qint64>(tuning.timeBonus - lost, tuning.leastBonus));
    view.score += view.timeBonus + (view.isFlawless() ? tuning.flawlessPoints : 0);
}

} // namespace

State start(const Setup &setup, Seed seed)
{
    const auto &[options, tuning, field] = setup;
    // A free field has the same luck for everyone. The streams below 20 lay the fields.
    if (options.freeField)
        seed = options.freeField->number();
    State state{.view = {.options = options, .tuning = tuning, .layout = field.layout},
                .mines = field.mines,
                .safeGround = field.safeGround(),
                .itemLuck = Random::stream(seed, 100 + options.level),
                .enemyLuck = Random::stream(seed, 200 + options.level)};
    View &view = state.view;
    view.minesLaid = view.minesLeft = static_cast<int>(
        std::ranges::count_if(allCells, [&](Cell cell) { return state.mines[cell]; }));
    view.beacons =
        view.minesLaid + spareBeacons + (options.sapper == Sapper::Blaze ? tuning.blazeBeacons : 0);
    view.energy = fullEnergy(options.difficulty);
    view.bullets = bulletsPerBox;
    view.score = options.startScore;
    view.pickUps = field.powerUps;

    detail::placeSapper(state);
    for (int item = 0; item < itemsOnField; ++item)
        detail::addItem(state);
    if (!options.calm)
        detail::postEnemies(view);
    return state;
}

std::optional<Refusal> play(State &state, const Input &input, Events &events, Ways *ways)
{
    View &view = state.view;
    if (view.status != Status::Playing)
        return Refusal::GameOver;
    ++view.tick;
    view.shield = std::max(view.shield - 1, 0);
    view.grace = std::max(view.grace - 1, 0);
    detail::advanceSapper(state, input, events);
    detail::advanceShots(view, events);
    if (view.minesLeft > 0)
        detail::advanceEnemies(view, state.enemyLuck, events, ways);

    view.status = statusOf(view);
    if (view.status == Status::Cleared)
        awardBonuses(view);
    if (view.status != Status::Playing)
        events.emplace_back(Ended{view.status});
    return std::nullopt;
}

std::vector<Cell> revealedMines(const State &state)
{
    std::vector<Cell> mines;
    if (state.view.status != Status::Playing) {
        std::ranges::copy_if(allCells, std::back_inserter(mines), [&](Cell cell) {
            return state.mines[cell] && !state.view.tiles[cell].hadMine();
        });
    }
    return mines;
}

} // namespace sobremesa::minesquad
