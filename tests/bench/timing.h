#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <vector>

namespace sobremesa::bench {

/// The times of many runs, in milliseconds.
class Timings
{
public:
    template <typename Work>
    void measure(const Work &work)
    {
        QElapsedTimer timer;
        timer.start();
        work();
        add(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }

    void add(double value) { m_sorted.insert(std::ranges::upper_bound(m_sorted, value), value); }

    [[nodiscard]] double percentile(std::size_t percent) const
    {
        return m_sorted[(m_sorted.size() - 1) * percent / 100];
    }
    [[nodiscard]] double median() const { return percentile(50); }

private:
    std::vector<double> m_sorted;
};

} // namespace sobremesa::bench
