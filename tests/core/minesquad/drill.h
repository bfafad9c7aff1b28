#pragma once

#include "core/minesquad/match.h"
#include "tests/support/suite.h"

namespace sobremesa::test {

using namespace minesquad;

/// A level on open ground, set up cell by cell. The sapper starts at `home`, facing up, and one
/// mine in the far corner keeps the level from ending.
class Drill
{
public:
    static constexpr Cell home{15, 20};
    static constexpr Cell farMine{0, 0};

    explicit Drill(const Options &options = {}, const std::vector<Cell> &mines = {})
        : setup{options, Tuning::forLevel(options.level)}
    {
        setup.field.layout.start = home;
        setup.field.mines[farMine] = true;
        for (const Cell mine : mines)
            setup.field.mines[mine] = true;
    }

    /// Without the two items, which could lie anywhere.
    Drill &begin(Seed seed = 1)
    {
        state = start(setup, seed);
        std::erase_if(state.view.pickUps,
                      [](const PickUp &pickUp) { return isItem(pickUp.prize); });
        return *this;
    }

    void tick(const Input &input = {}) { play(state, input, events); }

    void wait(int ticks, std::optional<Direction> held = {})
    {
        for (; ticks > 0; --ticks)
            tick({held});
    }

    void act(Action::Kind kind, Direction direction = Direction::Up)
    {
        tick({.action = Action{kind, direction}});
    }

    void walk(Direction direction, int steps = 1)
    {
        for (; steps > 0; --steps) {
            act(Action::Kind::Turn, direction);
            act(Action::Kind::Press, direction);
            while (view().sapper.isWalking() && view().status == Status::Playing)
                tick();
        }
    }

    void plant(Direction direction) { act(Action::Kind::Plant, direction); }

    /// Over plainly safe ground, as the hint promises, and then onto the cell or a beacon on it.
    void follow(const Hint &hint)
    {
        while (view().sapper.cell != hint.cell) {
            const auto way = firstStep(view().sapper.cell, hint.cell,
                                       [&](Cell cell) { return view().isPlainlySafe(cell); });
            QVERIFY(way);
            if (hint.kind == Hint::Kind::Mine && view().sapper.cell.towards(*way) == hint.cell) {
                plant(*way);
                return;
            }
            walk(*way);
        }
    }

    [[nodiscard]] View &view() { return state.view; }
    [[nodiscard]] Tile tile(Cell cell) const { return state.view.tiles[cell]; }

    template <typename Kind>
    [[nodiscard]] int count() const
    {
        return static_cast<int>(std::ranges::count_if(
            events, [](const Event &event) { return std::holds_alternative<Kind>(event); }));
    }

    Setup setup;
    State state;
    Events events;
};

/// So many cells above the start.
constexpr Cell above(int cells)
{
    return Drill::home.towards(Direction::Up, cells);
}

} // namespace sobremesa::test
