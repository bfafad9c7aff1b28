#include "core/minesquad/view.h"

namespace sobremesa::minesquad {

Point Walker::position() const
{
    const int walked = isWalking() ? Point::perCell * ticksWalked / stepTicks : 0;
    const Cell offset = Cell{}.towards(facing, walked);
    return {cell.x * Point::perCell + offset.x, cell.y * Point::perCell + offset.y};
}

bool Walker::overlaps(const Walker &other) const
{
    constexpr int reach = Point::perCell * 3 / 5;
    const Point mine = position();
    const Point theirs = other.position();
    return std::abs(mine.x - theirs.x) < reach && std::abs(mine.y - theirs.y) < reach;
}

void Walker::step(Direction direction, int ticks)
{
    facing = direction;
    stepTicks = ticks;
}

int View::minesDisarmed() const
{
    return static_cast<int>(std::ranges::count_if(allCells, [&](Cell cell) {
        return tiles[cell].mark == Mark::Beacon && !tiles[cell].uncovered;
    }));
}

bool View::isSatisfied(Cell cell) const
{
    return tiles[cell].number ==
           std::ranges::count_if(Around(cell), [&](Cell other) { return tiles[other].hadMine(); });
}

bool View::isPlainlySafe(Cell cell) const
{
    if (!layout.is(Terrain::Ground, cell))
        return false;
    const Tile &tile = tiles[cell];
    if (tile.uncovered)
        return tile.hadMine();
    // Expert shows its zeros, as clear ground; Scout never does.
    const bool showsNumber = tile.number > 0 || (tile.scouted && options.mode == Mode::Expert);
    return tile.trodden || showsNumber || tile.mark != Mark::None;
}

bool View::takesBeacon(Cell cell) const
{
    return layout.is(Terrain::Ground, cell) && !isPlainlySafe(cell);
}

} // namespace sobremesa::minesquad
