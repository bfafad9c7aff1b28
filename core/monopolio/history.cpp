#include "core/monopolio/history.h"

namespace sobremesa::monopolio {

void History::add(const Turn &turn)
{
    m_turns.push_back(turn);
    while (m_turns.front().round <= turn.round - roundsKept)
        m_turns.pop_front();

    if (turn.player.number() != playerCount || turn.round != m_samples.back().round + m_stride)
        return;
    m_samples.push_back({turn.round, turn.balances});
    if (m_samples.size() > mostSamples) {
        m_stride *= 2;
        std::erase_if(m_samples,
                      [&](const Sample &sample) { return sample.round % m_stride != 0; });
    }
}

std::vector<History::Sample> History::samples() const
{
    std::vector<Sample> all = m_samples;
    if (!m_turns.empty() && m_turns.back().round != all.back().round)
        all.push_back({m_turns.back().round, m_turns.back().balances});
    return all;
}

} // namespace sobremesa::monopolio
