#include "core/minesquad/trip.h"

#include <utility>

namespace sobremesa::minesquad {
namespace {

/// Or a ring of trodden ground would be run for ever.
constexpr int mostBends = 12;

} // namespace

std::optional<Cell> Trip::goal() const
{
    return m_kind == Kind::Run ? std::nullopt : std::optional(m_goal);
}

std::optional<Direction> Trip::runFrom(const View &view, Cell from) const
{
    const auto isBeaten = [&](Direction direction) {
        const Cell cell = from.towards(direction);
        return view.isPlainlySafe(cell) && view.tiles[cell].trodden;
    };
    if (isBeaten(m_direction))
        return m_direction;
    const Direction right = directions[(static_cast<int>(m_direction) + 1) % 4];
    const Direction left = directions[(static_cast<int>(m_direction) + 3) % 4];
    if (!m_hasSetOff || isBeaten(right) == isBeaten(left) || m_bends == mostBends)
        return std::nullopt;
    return isBeaten(right) ? right : left;
}

std::optional<Direction> Trip::wayFrom(const View &view) const
{
    const Cell from = view.sapper.destination();
    if (m_kind == Kind::Run)
        return runFrom(view, from);
    if (!(m_kind == Kind::Plant ? view.takesBeacon(m_goal) : view.layout.isPassable(m_goal)))
        return std::nullopt;
    return firstStep(from, m_goal, [&](Cell cell) { return view.isPlainlySafe(cell); });
}

std::optional<Action> Trip::next(const View &view)
{
    // Presses may be waiting for the end of a step that was not its own. Its own it follows up in
    // their last tick, so that the sapper does not halt at every cell.
    const Walker &sapper = view.sapper;
    if (m_isOver ||
        (sapper.isWalking() && !(m_hasSetOff && sapper.ticksWalked + 1 == sapper.stepTicks)))
        return std::nullopt;
    const auto way = wayFrom(view);
    m_isOver = !way;
    if (!way)
        return std::nullopt;
    if (m_kind == Kind::Plant && sapper.destination().towards(*way) == m_goal) {
        m_isOver = true;
        return Action{Action::Kind::Plant, *way};
    }
    if (*way != sapper.facing)
        return Action{Action::Kind::Turn, *way};
    m_bends += std::exchange(m_direction, *way) != *way ? 1 : 0;
    m_hasSetOff = true;
    return Action{Action::Kind::Press, *way};
}

} // namespace sobremesa::minesquad
