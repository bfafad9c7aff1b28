#pragma once

#include "core/match/seat.h"

#include <array>

namespace sobremesa::monopolio {

constexpr int playerCount = 4;
constexpr int squareCount = 24;

struct Square {
    int number = 1; ///< From 1, as on the board.

    [[nodiscard]] constexpr bool isStart() const { return number == 1; }
    [[nodiscard]] constexpr bool isChance() const { return kind() == chance; }
    [[nodiscard]] constexpr bool isProperty() const { return kind() > 0; }

    /// Of a property.
    [[nodiscard]] constexpr Seat owner() const { return {kind() - 1}; }

    /// No further than once round.
    [[nodiscard]] constexpr Square after(int steps) const
    {
        return {number + steps > squareCount ? number + steps - squareCount : number + steps};
    }

    bool operator==(const Square &) const = default;

private:
    static constexpr int chance = -1;
    /// The number of each square's owner, or 0 for Inicio.
    static constexpr std::array<int, squareCount> kinds{
        0, 1, 2, chance, 3, 4, 2, 1, 3, chance, 2, 4, 1, 4, 3, chance, 2, 4, 1, 3, 4, 1, 3, 2};

    [[nodiscard]] constexpr int kind() const { return kinds[number - 1]; }
};

} // namespace sobremesa::monopolio
