#pragma once

#include "core/minesquad/grid.h"

#include <QString>

#include <optional>

namespace sobremesa::minesquad {

/// One press of a key or a button.
struct Action {
    enum class Kind : std::uint8_t {
        Press, ///< Steps if the sapper faces that way, and otherwise turns.
        Turn,
        Plant, ///< Turns, and plants a beacon.
        Beacon,
        Fire,
    };

    Kind kind = Kind::Press;
    Direction direction = Direction::Up; ///< For the first three kinds.

    bool operator==(const Action &) const = default;
};

/// The one command of Mine Squad: a tick passes, with these controls.
struct Input {
    std::optional<Direction> held;
    std::optional<Action> action;

    bool operator==(const Input &) const = default;
};

enum class Refusal : std::uint8_t { GameOver };

/// The held direction (u, r, d, l or -), then any action: "-", "r press r", "- beacon".
QString notation(const Input &input);
std::optional<Input> parseInput(const QString &text);

} // namespace sobremesa::minesquad
