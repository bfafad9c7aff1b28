#pragma once

#include "core/viuda/computer.h"
#include "core/viuda/table.h"

#include <QList>

#include <functional>

namespace sobremesa::viuda {

/// Many matches between computer players.
struct Tournament {
    QList<Level> levels; ///< One for each seat of the setup.
    qint64 matches = 1;
    Options setup;
    Seed seed = 0;

    /// The wins of each seat, the same with any number of threads. `progress` is told how many
    /// matches are done, on the calling thread.
    [[nodiscard]] PerSeat<qint64> play(int threads,
                                       const std::function<void(qint64)> &progress) const;

    /// Of one of its matches, from 0.
    [[nodiscard]] Seat winnerOf(qint64 index) const;
};

} // namespace sobremesa::viuda
