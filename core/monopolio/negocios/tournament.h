#pragma once

#include "core/monopolio/negocios/players.h"

#include <functional>

namespace sobremesa::monopolio::negocios {

/// Many games between computer players.
struct Tournament {
    struct Totals {
        /// A shared win counts for each who shares it.
        std::array<qint64, playerCount> wins{};
        std::array<qint64, playerCount> bankruptcies{};
        /// With shared wins split, in twelfths.
        std::array<qint64, playerCount> twelfths{};
        qint64 rounds = 0;

        bool operator==(const Totals &) const = default;
    };

    std::array<Level, playerCount> levels{};
    qint64 matches = 1;
    Seed seed = 0;

    /// The same with any number of threads.
    [[nodiscard]] Totals play(int threads, const std::function<void(qint64)> &progress) const;

    /// The end of one of its games, from 0.
    [[nodiscard]] View game(qint64 index) const;
};

} // namespace sobremesa::monopolio::negocios
