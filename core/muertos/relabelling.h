#pragma once

#include "core/muertos/code.h"

namespace sobremesa::muertos {

/// New names for the digits and a new order for the places. Applied to both a secret and a guess
/// it leaves their counts alone, so it turns any strategy into another that is just as good.
struct Relabelling {
    std::array<int, codeLength> places{0, 1, 2, 3}; ///< Where each place goes.
    std::array<std::uint8_t, digitCount> digits{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

    static Relabelling drawn(Random &random);

    /// Those that turn each of `from` into its like in `to`: at most one for each order of the
    /// places, with the digits that `from` does not use kept in their order.
    static std::vector<Relabelling> between(const std::vector<Code> &from,
                                            const std::vector<Code> &to);

    [[nodiscard]] Code operator()(Code code) const;
    [[nodiscard]] Relabelling inverse() const;
};

} // namespace sobremesa::muertos
