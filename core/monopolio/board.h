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
    [[nodiscard]] constexpr bool isChance() const
    {
        return number == 4 || number == 10 || number == 16;
    }

    [[nodiscard]] constexpr std::optional<Seat> owner() const
    {
        const int player = owners[number - 1];
        return player == 0 ? std::nullopt : std::optional(Seat{player - 1});
    }

    [[nodiscard]] constexpr Square after(int steps) const
    {
        return {(number - 1 + steps) % squareCount + 1};
    }

    bool operator==(const Square &) const = default;

private:
    static constexpr std::array<int, squareCount> owners{0, 1, 2, 0, 3, 4, 2, 1, 3, 0, 2, 4,
                                                         1, 4, 3, 0, 2, 4, 1, 3, 4, 1, 3, 2};
};

} // namespace sobremesa::monopolio
