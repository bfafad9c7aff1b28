#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace sobremesa::minesquad {

constexpr int fieldWidth = 30;
constexpr int fieldHeight = 40;
constexpr int cellCount = fieldWidth * fieldHeight;

enum class Direction : std::uint8_t { Up, Right, Down, Left };
inline constexpr auto directions =
    std::array{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

/// From the top left corner. It may lie outside the field.
struct Cell {
    int x = 0;
    int y = 0;

    [[nodiscard]] constexpr bool isInside() const
    {
        return x >= 0 && x < fieldWidth && y >= 0 && y < fieldHeight;
    }

    [[nodiscard]] constexpr Cell towards(Direction direction, int steps = 1) const
    {
        constexpr std::array dx{0, 1, 0, -1};
        constexpr std::array dy{-1, 0, 1, 0};
        const auto index = static_cast<int>(direction);
        return {x + dx[index] * steps, y + dy[index] * steps};
    }

    bool operator==(const Cell &) const = default;
};

/// As a king moves: the eight cells around are all at 1.
inline int distance(Cell a, Cell b)
{
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// Row by row.
constexpr auto allCells = [] {
    std::array<Cell, cellCount> cells;
    for (int index = 0; index < cellCount; ++index)
        cells[index] = {index % fieldWidth, index / fieldWidth};
    return cells;
}();

/// Those of the eight cells around one that lie inside the field.
class Around
{
public:
    explicit Around(Cell centre)
    {
        for (int y = centre.y - 1; y <= centre.y + 1; ++y) {
            for (int x = centre.x - 1; x <= centre.x + 1; ++x) {
                if (const Cell cell{x, y}; cell.isInside() && cell != centre)
                    m_cells[m_count++] = cell;
            }
        }
    }

    [[nodiscard]] auto begin() const { return m_cells.begin(); }
    [[nodiscard]] auto end() const { return m_cells.begin() + m_count; }

private:
    std::array<Cell, 8> m_cells;
    int m_count = 0;
};

/// The same cells, for work that is done too often to list them first.
template <typename Visit>
void forEachAround(Cell centre, const Visit &visit)
{
    const bool isInland =
        centre.x > 0 && centre.x < fieldWidth - 1 && centre.y > 0 && centre.y < fieldHeight - 1;
    if (!isInland) {
        std::ranges::for_each(Around(centre), visit);
        return;
    }
    const auto [x, y] = centre;
    for (const Cell cell : {Cell{x - 1, y - 1}, Cell{x, y - 1}, Cell{x + 1, y - 1}, Cell{x - 1, y},
                            Cell{x + 1, y}, Cell{x - 1, y + 1}, Cell{x, y + 1}, Cell{x + 1, y + 1}})
        visit(cell);
}

template <typename T>
class Grid
{
public:
    Grid() = default;
    explicit Grid(T everywhere) { m_cells.fill(everywhere); }

    T &operator[](Cell cell) { return m_cells[cell.y * fieldWidth + cell.x]; }
    const T &operator[](Cell cell) const { return m_cells[cell.y * fieldWidth + cell.x]; }

    bool operator==(const Grid &) const = default;

private:
    std::array<T, cellCount> m_cells{};
};

} // namespace sobremesa::minesquad
