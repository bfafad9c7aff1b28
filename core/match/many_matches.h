#pragma once

#include <QThreadPool>

#include <atomic>
#include <functional>

namespace sobremesa {

/// Calls `play(Sums &, index)` for matches 0 to `count` − 1, and gives each thread's sums.
/// `progress` is told how many are done, on the calling thread.
template <typename Sums, typename Play>
std::vector<Sums> playMatches(qint64 count, int threads, const Play &play,
                              const std::function<void(qint64)> &progress)
{
    std::atomic<qint64> next = 0;
    std::vector<Sums> all(threads);
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    for (Sums &sums : all) {
        pool.start([&] {
            Sums own{};
            for (qint64 index = next++; index < count; index = next++)
                play(own, index);
            sums = own;
        });
    }
    constexpr int reportEveryMs = 100;
    while (!pool.waitForDone(reportEveryMs))
        progress(std::clamp(next - threads, qint64{0}, count - 1));
    progress(count);
    return all;
}

} // namespace sobremesa
