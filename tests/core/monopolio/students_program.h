#pragma once

#include "core/match/random.h"
#include "core/workbook/table_file.h"

#include <array>

namespace sobremesa::test {

/// The exercise as a student might write it, from the printed rules and with none of our code.
struct StudentsProgram {
    enum class Slip : std::uint8_t {
        NoSalary,
        SalaryOnlyOnLanding,
        RentByTheSum,
        DrawsAmongAllFour,
        CountsFromZero,
        PaysInFull,
        PaysOwnRent,
        None,
    };

    Slip slip = Slip::None;
    int rounds = 30;
    bool inflates = false;
    bool drawsOneSum = false; ///< From 2 to 12.

    /// Every slip of a seed has the same dice.
    [[nodiscard]] TableRows ledger(Seed seed) const
    {
        TableRows rows{{"round", "player", "die1", "die2", "from", "to", "salary", "rent_die",
                        "payee", "due", "paid", "balance1", "balance2", "balance3", "balance4"}};
        Table table{Random(seed)};
        for (int turn = 0; turn < 4 * rounds && std::ranges::min(table.money) > 0; ++turn)
            rows.append(play(table, turn / 4 + 1, turn % 4 + 1));
        return rows;
    }

private:
    struct Table {
        Random random;
        std::array<int, 4> steps{};
        std::array<qint64, 4> money{1500, 1500, 1500, 1500};
    };

    struct Charge {
        int die = 0;
        int payee = 0;
        qint64 due = 0;
    };

    [[nodiscard]] Charge chargeOn(int square, int player, int sum, Random &random) const
    {
        constexpr int chance = -1;
        constexpr std::array<int, 25> owners{0, 0, 1, 2,      chance, 3, 4, 2, 1, 3, chance, 2, 4,
                                             1, 4, 3, chance, 2,      4, 1, 3, 4, 1, 3,      2};
        const int die = 1 + random.below(6);
        const int rival = (player + random.below(3)) % 4 + 1;
        const bool drawsOneself = random.below(4) == 0 && slip == Slip::DrawsAmongAllFour;
        const int owner = owners[square];
        if (owner == chance)
            return {0, drawsOneself ? player : rival, 100};
        if (owner == 0 || (owner == player && slip != Slip::PaysOwnRent))
            return {};
        return slip == Slip::RentByTheSum ? Charge{0, owner, qint64{10} * sum}
                                          : Charge{die, owner, qint64{10} * die};
    }

    [[nodiscard]] QVariantList play(Table &table, int round, int player) const
    {
        const int sum =
            drawsOneSum ? 2 + table.random.below(11) : 0; // Then shared out between two dice.
        const int die1 = drawsOneSum ? sum / 2 : 1 + table.random.below(6);
        const int die2 = drawsOneSum ? sum - die1 : 1 + table.random.below(6);
        const int first = slip == Slip::CountsFromZero ? 0 : 1;
        const int from = table.steps[player - 1];
        const int to = table.steps[player - 1] = (from + die1 + die2) % 24;
        const bool earns = slip == Slip::SalaryOnlyOnLanding ? to == 0 : to < from;
        const int salary = earns && slip != Slip::NoSalary ? 200 : 0;
        Charge charge = chargeOn(to + first, player, die1 + die2, table.random);
        charge.due <<= inflates ? (round - 1) / 4 : 0;
        qint64 &purse = table.money[player - 1];
        purse += salary;
        const qint64 paid = slip == Slip::PaysInFull ? charge.due : std::min(charge.due, purse);
        purse -= paid;
        table.money[std::max(charge.payee, 1) - 1] += paid;
        return {round,      player,         die1,           die2,           from + first,
                to + first, salary,         charge.die,     charge.payee,   charge.due,
                paid,       table.money[0], table.money[1], table.money[2], table.money[3]};
    }
};

/// With only the columns of those headings, in that order.
inline TableRows keeping(const TableRows &rows, const QStringList &headings)
{
    TableRows kept;
    for (const QVariantList &row : rows) {
        QVariantList &cells = kept.emplace_back();
        for (const QString &heading : headings)
            cells << row[rows.first().indexOf(heading)];
    }
    return kept;
}

} // namespace sobremesa::test
