#pragma once

#include "core/minesquad/view.h"

namespace sobremesa::minesquad {

/// The score to beat in a level, and whether it has been beaten.
class HighScore
{
public:
    HighScore() = default;
    explicit HighScore(int best) : m_best(best) {}

    /// True at the moment of passing it. A campaign that began the level ahead has had its moment.
    bool follow(const View &view, bool isRanked)
    {
        const bool counts = isRanked && (view.options.wholeCampaign || view.options.freeField);
        const bool was = isBeaten();
        m_own = counts ? view.score : 0;
        return isBeaten() && !was && view.options.startScore < m_best;
    }

    [[nodiscard]] int shown() const { return std::max(m_best, m_own); }
    /// A first score beats nothing.
    [[nodiscard]] bool isBeaten() const { return m_best > 0 && m_own > m_best; }

private:
    int m_best = 0;
    int m_own = 0;
};

} // namespace sobremesa::minesquad
