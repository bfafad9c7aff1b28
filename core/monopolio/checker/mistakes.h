#pragma once

#include "core/monopolio/checker/row_check.h"

namespace sobremesa::monopolio::checker {

/// The last two are no fault of the program: the ledger was played under other rules.
enum class Mistake : std::uint8_t {
    NoSalary,
    SalaryOnlyOnLanding,
    RentWithoutItsDie,
    PaysOneself,
    SquaresFromZero,
    BelowZero,
    Inflation,
    ThenInflation,
};
inline constexpr auto mistakeIds =
    std::array{"no_salary",    "salary_only_on_landing", "rent_without_its_die",
               "pays_oneself", "squares_from_0",         "below_zero",
               "inflation",    "then_inflation"};

/// The usual ways to get a turn wrong. Some mistakes can be made in several.
std::vector<std::pair<Mistake, Manner>> mistakenManners();

} // namespace sobremesa::monopolio::checker
