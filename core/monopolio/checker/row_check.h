#pragma once

#include "core/monopolio/checker/ledger_reader.h"
#include "core/monopolio/rules.h"

namespace sobremesa::monopolio::checker {

/// How a program plays a turn: by the rules, or with a mistake.
struct Manner {
    Turn (*play)(View &, Dice) = turnOf;
    /// The ways that its third die can fall.
    int thirds = Dice::faces;
    bool throwsRentDie = true;
    int firstSquare = 1;
};

/// The first thing that is wrong with a ledger.
struct Fault {
    enum class Kind : std::uint8_t {
        OtherValue,
        OutOfRange, ///< No die or no rival has that number.
        AfterBankruptcy,
        PastTheLimit,
    };

    Kind kind = Kind::OtherValue;
    int line = 0;
    std::optional<Column> column;
    QString heading;
    QList<qint64> expected; ///< Several, where chance decides.
    QString cell;
    std::optional<qint64> found; ///< If the cell is a number.
};

struct RowCheck {
    /// As it should have been. Nothing if the row's dice are none, or the game was over.
    std::optional<Turn> turn;
    std::optional<Fault> fault;
};

/// Plays the turn in hand with the ledger's dice. A rent die or a lot that the ledger leaves out is
/// taken to be whichever agrees with the most of the row.
RowCheck checkRow(View &view, const LedgerReader &ledger, const Manner &manner = {});

/// What that column should hold. `after` is the game after the turn.
qint64 valueOf(Column column, const Turn &turn, const View &after);
bool agrees(const LedgerReader &ledger, Column column, const Turn &turn, const View &after);

} // namespace sobremesa::monopolio::checker
