#pragma once

#include "ui/minesquad/effects.h"
#include "ui/minesquad/pointers.h"

namespace sobremesa::minesquad {

/// A shield warns, by sight and by sound, for this long before it ends.
constexpr int shieldWarningTicks = 5 * ticksPerSecond;

/// All that is drawn over the ground: whoever walks, pick-ups, beacons, effects and pointers.
class Actors
{
public:
    [[nodiscard]] Effects &effects() { return m_effects; }
    void setPointers(Pointers pointers) { m_pointers = std::move(pointers); }
    void setRevealedMines(std::vector<Cell> mines) { m_revealed = std::move(mines); }
    /// Where a click is taking the sapper.
    void setGoal(std::optional<Cell> goal) { m_goal = goal; }

    /// The painter must be in device pixels.
    void paint(QPainter &painter, const Frame &frame);

private:
    void paintMarks(Canvas &canvas) const;
    static void paintEnemies(Canvas &canvas);
    static void paintSapper(Canvas &canvas);

    Effects m_effects;
    Pointers m_pointers;
    std::vector<Cell> m_revealed;
    std::optional<Cell> m_goal;
    Canvas::Sheets m_sheets;
};

} // namespace sobremesa::minesquad
