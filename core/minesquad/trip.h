#pragma once

#include "core/minesquad/input.h"
#include "core/minesquad/view.h"

namespace sobremesa::minesquad {

/// Many steps for one click or key. It has only the view, reasons nothing out, and crosses only
/// ground that is plainly safe.
class Trip
{
public:
    /// The last step is onto that cell, whatever it holds.
    static Trip to(Cell goal) { return {Kind::Walk, goal}; }
    static Trip toPlant(Cell goal) { return {Kind::Plant, goal}; }
    /// Over trodden ground, round any bend that leaves no choice.
    static Trip running(Direction direction) { return {Kind::Run, {}, direction}; }

    /// Whether there is a way, from where the step under way will end.
    [[nodiscard]] bool isPossible(const View &view) const { return wayFrom(view).has_value(); }
    /// For the next tick. There must be no other input meanwhile.
    std::optional<Action> next(const View &view);
    [[nodiscard]] bool isOver() const { return m_isOver; }
    [[nodiscard]] std::optional<Cell> goal() const;

private:
    enum class Kind : std::uint8_t { Walk, Plant, Run };

    Trip(Kind kind, Cell goal, Direction direction = {})
        : m_kind(kind), m_goal(goal), m_direction(direction)
    {}

    [[nodiscard]] std::optional<Direction> wayFrom(const View &view) const;
    [[nodiscard]] std::optional<Direction> runFrom(const View &view, Cell from) const;

    Kind m_kind;
    Cell m_goal;
    Direction m_direction;
    int m_bends = 0;
    bool m_hasSetOff = false;
    bool m_isOver = false;
};

} // namespace sobremesa::minesquad
