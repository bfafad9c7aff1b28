#pragma once

#include "core/match/seat.h"

#include <array>
#include <optional>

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

/// What has become of a property in Negocios, where Square::owner() means nothing.
struct Deed {
    static constexpr int bank = -1;

    std::int8_t holder = bank; ///< A seat's index.
    std::int8_t houses = 0;

    [[nodiscard]] constexpr std::optional<Seat> owner() const
    {
        return holder == bank ? std::nullopt : std::optional(Seat{holder});
    }

    bool operator==(const Deed &) const = default;
};
using Deeds = std::array<Deed, squareCount>;

} // namespace sobremesa::monopolio
