#pragma once

#include "core/match/seat.h"

#include <QList>
#include <QMap>

#include <array>

namespace sobremesa {

enum class Outcome : std::uint8_t { Lost, Drew, Won };
// Not "std::array outcomeIds{…}": GCC 12 forgets that it is constant, and MinGW then fails to link.
inline constexpr auto outcomeIds = std::array{"lost", "drew", "won"};

/// Named integers, such as "guesses" or "score".
using Figures = QMap<QString, qint64>;

struct SeatResult {
    Outcome outcome = Outcome::Lost;
    Figures figures;

    bool operator==(const SeatResult &) const = default;
};

/// How a match of any game ended.
struct Result {
    QString mode;
    QList<SeatResult> seats;
    bool assisted = false;

    bool operator==(const Result &) const = default;
};

} // namespace sobremesa
