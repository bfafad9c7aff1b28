#pragma once

#include "core/minesquad/grid.h"

#include <array>
#include <bit>
#include <cstdint>

namespace sobremesa::minesquad {

/// Cells as one bit each, for rules that are applied to a whole field at once.
class CellSet
{
public:
    template <typename Test>
    static CellSet where(const Test &test)
    {
        CellSet set;
        for (int y = 0; y < fieldHeight; ++y) {
            for (int x = 0; x < fieldWidth; ++x)
                set.m_rows[y + 1] |= Row{test(Cell{x, y})} << (x + 1);
        }
        return set;
    }

    [[nodiscard]] bool has(Cell cell) const
    {
        return (m_rows[cell.y + 1] >> (cell.x + 1) & 1U) != 0;
    }
    void flip(Cell cell) { m_rows[cell.y + 1] ^= Row{1} << (cell.x + 1); }

    [[nodiscard]] int size() const
    {
        int size = 0;
        for (const Row row : m_rows)
            size += std::popcount(row);
        return size;
    }

    /// Row by row.
    template <typename Visit>
    void forEach(const Visit &visit) const
    {
        for (int y = 0; y < fieldHeight; ++y) {
            for (Row rest = m_rows[y + 1]; rest != 0; rest &= rest - 1)
                visit(Cell{std::countr_zero(rest) - 1, y});
        }
    }

    /// With the eight cells around each.
    [[nodiscard]] CellSet withAround() const
    {
        return byRow([this](int y) { return widened(m_rows[y - 1] | m_rows[y] | m_rows[y + 1]); });
    }
    /// With the four that are a step from each.
    [[nodiscard]] CellSet withSteps() const
    {
        return byRow([this](int y) { return m_rows[y - 1] | widened(m_rows[y]) | m_rows[y + 1]; });
    }

    CellSet operator|(const CellSet &other) const
    {
        return byRow([&](int y) { return m_rows[y] | other.m_rows[y]; });
    }
    CellSet operator&(const CellSet &other) const
    {
        return byRow([&](int y) { return m_rows[y] & other.m_rows[y]; });
    }
    CellSet operator-(const CellSet &other) const
    {
        return byRow([&](int y) { return m_rows[y] & ~other.m_rows[y]; });
    }
    bool operator==(const CellSet &) const = default;

private:
    using Row = std::uint32_t;
    static_assert(fieldWidth + 2 <= 32);

    static Row widened(Row row)
    {
        constexpr Row inside = ((Row{1} << fieldWidth) - 1) << 1;
        return (row << 1 | row | row >> 1) & inside;
    }

    template <typename RowAt>
    static CellSet byRow(const RowAt &rowAt)
    {
        CellSet set;
        for (int y = 1; y <= fieldHeight; ++y)
            set.m_rows[y] = rowAt(y);
        return set;
    }

    /// With an empty margin all round.
    std::array<Row, fieldHeight + 2> m_rows{};
};

} // namespace sobremesa::minesquad
