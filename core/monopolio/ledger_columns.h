#pragma once

#include "core/monopolio/rules.h"

// What a line of a ledger holds, as it is written.
namespace sobremesa::monopolio {

inline constexpr auto ledgerColumns =
    std::array{"round", "player", "die1", "die2",     "from",     "to",       "salary",  "rent_die",
               "payee", "due",    "paid", "balance1", "balance2", "balance3", "balance4"};
/// Those that Negocios adds. The houses are those on the square, after the turn.
inline constexpr auto negociosColumns = std::array{"spare_die", "spent", "owner", "houses"};

inline std::array<qint64, ledgerColumns.size()> ledgerValues(const Turn &turn)
{
    return {turn.round,
            turn.player.number(),
            turn.die1,
            turn.die2,
            turn.from.number,
            turn.to.number,
            turn.salary,
            turn.rentDie,
            turn.payee ? turn.payee->number() : 0,
            turn.due,
            turn.paid,
            turn.balances[0],
            turn.balances[1],
            turn.balances[2],
            turn.balances[3]};
}

inline std::array<qint64, negociosColumns.size()> negociosValues(const Turn &turn)
{
    return {turn.spareDie, turn.spent, turn.deed.holder + 1, turn.deed.houses};
}

} // namespace sobremesa::monopolio
