#pragma once

#include <QString>

#include <optional>

namespace sobremesa::monopolio::checker {

/// What a column of someone's ledger can hold, in the order in which a turn settles them.
enum class Column : std::uint8_t {
    Round,
    Player,
    Die1,
    Die2,
    Sum,
    From,
    To,
    Square1, ///< And one for each other seat.
    Salary = Square1 + 4,
    RentDie,
    Payee,
    Due,
    Paid,
    Rent, ///< On Casualidad it may hold the fee, or nothing.
    OwnBalance,
    Balance1,
    // These say too little by themselves, and are settled by the rest of the file.
    LoneDie = Balance1 + 4,
    Seat1,
    SpareDie = Seat1 + 4, ///< Of Negocios.
};
constexpr int columnCount = static_cast<int>(Column::LoneDie);

constexpr Column operator+(Column column, int further)
{
    return static_cast<Column>(static_cast<int>(column) + further);
}

/// Of a column that is one of four, counted from the first; or nothing.
constexpr std::optional<int> seatIn(Column column, Column first)
{
    const int seat = static_cast<int>(column) - static_cast<int>(first);
    return seat >= 0 && seat < 4 ? std::optional(seat) : std::nullopt;
}

/// Whether it is worked out by the rules, as against what chance gives and the order of play.
constexpr bool isResult(Column column)
{
    return column >= Column::From && column != Column::RentDie && column != Column::Payee;
}

/// From a heading in Spanish or English, whatever its case, accents, spacing and unit.
std::optional<Column> columnHeaded(const QString &heading);

} // namespace sobremesa::monopolio::checker
