#pragma once

#include "core/minesquad/hint.h"
#include "core/minesquad/inquest.h"
#include "ui/minesquad/canvas.h"

namespace sobremesa::minesquad {

/// What a hint, or the inquest on a lost level, points out on the field. Safe cells and mines
/// differ in shape as well as in colour.
class Pointers
{
public:
    Pointers() = default;
    explicit Pointers(const Hint &hint);
    explicit Pointers(const Inquest &inquest);

    void paintOnTheGround(Canvas &canvas) const;
    /// Over whoever stands there, who would hide them.
    void paintOverAll(Canvas &canvas) const;

private:
    void paintArrow(Canvas &canvas, Cell cell) const;

    std::vector<Cell> m_safe;
    std::vector<Cell> m_mines;
    std::vector<Cell> m_proof;
    std::vector<Cell> m_earlierProof;
    std::optional<Cell> m_arrow;
    bool m_warns = false;
};

} // namespace sobremesa::minesquad
