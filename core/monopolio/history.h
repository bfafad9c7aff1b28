#pragma once

#include "core/monopolio/view.h"

#include <deque>
#include <vector>

namespace sobremesa::monopolio {

/// What the board shows of a game's past. Its size is bounded, for a game may be very long.
class History
{
public:
    static constexpr int roundsKept = 100;
    static constexpr std::size_t mostSamples = 200;

    struct Sample {
        qint64 round = 0;
        Balances balances{};
    };

    explicit History(const Balances &atStart) : m_samples{{0, atStart}} {}

    void add(const Turn &turn);

    /// Those of the latest rounds, oldest first.
    [[nodiscard]] const std::deque<Turn> &turns() const { return m_turns; }

    /// The balances at the start, after evenly spaced rounds, and now.
    [[nodiscard]] std::vector<Sample> samples() const;

private:
    std::deque<Turn> m_turns;
    std::vector<Sample> m_samples;
    qint64 m_stride = 1;
};

} // namespace sobremesa::monopolio
