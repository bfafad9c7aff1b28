#include "core/minesquad/example.h"

#include "core/minesquad/rules.h"

namespace sobremesa::minesquad {

View exampleView(const Options &options, Cell from, const std::vector<Cell> &mines,
                 std::string_view moves)
{
    Setup setup{.options = options, .field = {.layout = mapOf(options.level).layout}};
    setup.options.calm = true;
    setup.field.layout.start = from;
    for (const Cell mine : mines)
        setup.field.mines[mine] = true;
    // One more, far away, keeps the level from ending.
    setup.field.mines[setup.field.layout.reachableGround().front()] = true;
    State state = start(setup, 0);
    Events events;
    for (const char move : moves) {
        const std::size_t index = std::string_view("urdlURDL").find(move);
        const Direction direction = directions[index % 4];
        play(state,
             {.action = Action{index >= 4 ? Action::Kind::Plant : Action::Kind::Turn, direction}},
             events);
        if (index < 4)
            play(state, {.action = Action{Action::Kind::Press, direction}}, events);
        while (state.view.sapper.isWalking())
            play(state, {}, events);
    }
    return state.view;
}

} // namespace sobremesa::minesquad
