#include "core/minesquad/sapper.h"

#include "core/minesquad/solver.h"

#include <utility>

namespace sobremesa::minesquad::detail {
namespace {

void scout(State &state, Cell cell)
{
    if (!cell.isInside() || state.view.tiles[cell].scouted)
        return;
    Tile &tile = state.view.tiles[cell];
    tile.scouted = true;
    if (state.view.layout.is(Terrain::Ground, cell) && !state.mines[cell])
        tile.number = static_cast<std::uint8_t>(numberAt(state.mines, cell));
}

void lookAround(State &state)
{
    const View &view = state.view;
    const Cell here = view.sapper.cell;
    scout(state, here);
    const bool onZero =
        view.layout.is(Terrain::Ground, here) && !state.mines[here] && view.tiles[here].number == 0;
    for (const Cell cell : Around(here)) {
        if (view.options.mode == Mode::Scout || onZero || !view.layout.is(Terrain::Ground, cell))
            scout(state, cell);
    }
    if (view.options.mode == Mode::Scout && view.options.sapper == Sapper::Piper) {
        const Direction across = directions[(static_cast<int>(view.sapper.facing) + 1) % 4];
        for (const int side : {-1, 0, 1})
            scout(state, here.towards(view.sapper.facing, 2).towards(across, side));
    }
}

void harm(View &view, int energy, Events &events)
{
    if (view.shield > 0)
        return;
    view.energy = std::max(view.energy - energy, 0);
    view.grace = view.tuning.graceTicks;
    events.emplace_back(Harmed{energy});
}

void collect(State &state, PickUp pickUp, Events &events)
{
    View &view = state.view;
    const int full = fullEnergy(view.options.difficulty);
    int points = 0;
    switch (pickUp.prize) {
    case Prize::ExtraLife:
        view.energy = full;
        break;
    case Prize::Shield:
        view.shield = shieldTicks;
        break;
    case Prize::Ammunition:
        view.bullets += bulletsPerBox;
        break;
    case Prize::BeaconPack:
        view.beacons += beaconsPerPack;
        break;
    default:
        view.energy = std::min(view.energy + 1, full);
        points = ++view.itemsTaken <= view.tuning.scoringItems ? pointsOf(pickUp.prize) : 0;
        addItem(state);
    }
    std::erase(view.pickUps, pickUp);
    view.score += points;
    events.emplace_back(Collected{pickUp, points});
}

void arrive(State &state, Events &events)
{
    View &view = state.view;
    const Cell here = view.sapper.cell;
    Tile &tile = view.tiles[here];
    const bool isLive = state.mines[here] && !tile.hadMine();
    const bool uncovers = isLive && view.shield > 0 && view.options.rulesVersion > 1;
    if (isLive)
        state.latestSlip = {view.tick, here, view.tiles};
    tile.trodden = !uncovers;
    events.emplace_back(Stepped{here, uncovers});
    if (uncovers) {
        view.minesUncovered += std::exchange(tile.uncovered, true) ? 0 : 1;
    } else if (isLive) {
        tile.mark = Mark::Crater;
        --view.minesLeft;
        ++view.craters;
        events.emplace_back(Exploded{here});
        harm(view, mineHarm(view.options.sapper), events);
    }
    if (view.layout.is(Terrain::Obstacle, here))
        graze(view, obstacleHarm, events);
    if (const auto found = std::ranges::find(view.pickUps, here, &PickUp::cell);
        found != view.pickUps.end())
        collect(state, *found, events);
    lookAround(state);
}

void turn(State &state, Direction direction)
{
    state.view.sapper.facing = direction;
    lookAround(state);
}

void stepAhead(View &view)
{
    if (view.layout.isPassable(view.sapper.ahead()))
        view.sapper.step(view.sapper.facing, view.tuning.stepTicks);
}

void plantBeacon(State &state, Events &events)
{
    View &view = state.view;
    const Cell cell = view.sapper.ahead();
    if (view.beacons == 0 || !view.takesBeacon(cell)) {
        events.emplace_back(Declined{});
        return;
    }
    --view.beacons;
    const bool disarmed = state.mines[cell];
    if (!disarmed)
        state.latestSlip = {view.tick, cell, view.tiles};
    view.tiles[cell].mark = disarmed ? Mark::Beacon : Mark::WrongBeacon;
    if (disarmed) {
        view.tiles[cell].scouted = true;
        --view.minesLeft;
        view.score += view.tiles[cell].uncovered ? 0 : disarmPoints;
    }
    events.emplace_back(BeaconPlanted{cell, disarmed});
}

void fire(View &view, Events &events)
{
    if (view.bullets == 0) {
        events.emplace_back(Declined{});
        return;
    }
    --view.bullets;
    // From where the sapper is now, even halfway through a step.
    Walker shot = view.sapper;
    if (shot.isWalking()) {
        shot.ticksWalked = shot.ticksWalked * view.tuning.bulletTicks / shot.stepTicks;
        shot.stepTicks = view.tuning.bulletTicks;
    }
    view.shots.push_back(shot);
    events.emplace_back(Fired{});
}

void perform(State &state, Action action, Events &events)
{
    switch (action.kind) {
    case Action::Kind::Press:
        if (action.direction == state.view.sapper.facing)
            stepAhead(state.view);
        else
            turn(state, action.direction);
        break;
    case Action::Kind::Turn:
        turn(state, action.direction);
        break;
    case Action::Kind::Plant:
        turn(state, action.direction);
        plantBeacon(state, events);
        break;
    case Action::Kind::Beacon:
        plantBeacon(state, events);
        break;
    case Action::Kind::Fire:
        fire(state.view, events);
    }
}

void takeInput(State &state, const Input &input)
{
    const bool pressed = input.action && input.action->kind == Action::Kind::Press;
    state.heldTicks = input.held == state.held && !pressed ? state.heldTicks + 1 : 0;
    state.held = input.held;
    // Sixteen seconds of steps ahead: beyond that nobody is steering any more.
    constexpr std::size_t mostWaiting = 64;
    if (input.action && state.waiting.size() < mostWaiting)
        state.waiting.push_back(*input.action);
}

} // namespace

void placeSapper(State &state)
{
    View &view = state.view;
    view.sapper = {view.layout.start, Direction::Up};
    view.tiles[view.layout.start].trodden = true;
    lookAround(state);
}

void addItem(State &state)
{
    View &view = state.view;
    const auto isTaken = [&](Cell cell) {
        return cell == view.sapper.cell ||
               std::ranges::count(view.pickUps, cell, &PickUp::cell) > 0;
    };
    Cell cell = state.itemLuck.pick(state.safeGround);
    while (isTaken(cell))
        cell = state.itemLuck.pick(state.safeGround);
    view.pickUps.push_back({state.itemLuck.pick(itemOdds), cell});
}

void advanceSapper(State &state, const Input &input, Events &events)
{
    View &view = state.view;
    takeInput(state, input);
    if (view.sapper.advance())
        arrive(state, events);
    if (view.energy == 0)
        return;

    // A shot needs no standing still, but it keeps its place in the order of presses.
    while (!state.waiting.empty() &&
           (!view.sapper.isWalking() || state.waiting.front().kind == Action::Kind::Fire)) {
        const Action action = state.waiting.front();
        state.waiting.erase(state.waiting.begin());
        perform(state, action, events);
    }
    if (view.sapper.isWalking() || !state.held)
        return;
    if (view.sapper.facing != *state.held)
        turn(state, *state.held);
    if (state.heldTicks >= view.tuning.turnTicks)
        stepAhead(view);
}

void graze(View &view, int energy, Events &events)
{
    if (view.grace == 0)
        harm(view, energy, events);
}

} // namespace sobremesa::minesquad::detail
