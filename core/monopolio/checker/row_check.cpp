#include "core/monopolio/checker/row_check.h"

#include "core/monopolio/written_number.h"

namespace sobremesa::monopolio::checker {
namespace {

QList<qint64> numbersFrom(qint64 lowest, qint64 highest)
{
    QList<qint64> numbers;
    for (qint64 number = lowest; number <= highest; ++number)
        numbers.append(number);
    return numbers;
}

Fault faultAt(const LedgerReader &ledger, Column column, Fault::Kind kind, QList<qint64> expected)
{
    const qint64 found = ledger.value(column);
    const bool isNoNumber =
        found == LedgerReader::unreadable || (found == 0 && !writtenNumber(ledger.cell(column)));
    return {kind,
            ledger.line(),
            column,
            ledger.heading(column),
            std::move(expected),
            ledger.cell(column),
            isNoNumber || ledger.cell(column).isEmpty() ? std::nullopt : std::optional(found)};
}

std::optional<Fault> faultInDice(const LedgerReader &ledger)
{
    const bool hasBoth = ledger.has(Column::Die1);
    for (const Column column : {hasBoth ? Column::Die1 : Column::Sum, Column::Die2}) {
        const int dice = column == Column::Sum ? 2 : 1;
        if (ledger.has(column) &&
            (ledger.value(column) < dice || ledger.value(column) > dice * Dice::faces))
            return faultAt(ledger, column, Fault::Kind::OutOfRange,
                           numbersFrom(dice, dice * Dice::faces));
    }
    return std::nullopt;
}

Dice movingDiceOf(const LedgerReader &ledger)
{
    const auto number = [&](Column column) { return static_cast<int>(ledger.value(column)); };
    if (ledger.has(Column::Die1))
        return {number(Column::Die1), number(Column::Die2)};
    return {number(Column::Sum) / 2, (number(Column::Sum) + 1) / 2};
}

/// The turn with one fall of the third die.
struct Attempt {
    View after;
    Turn turn;
    std::optional<Column> firstWrong;
    int wrongCells = 0;

    [[nodiscard]] bool isBetterThan(const Attempt &other) const
    {
        return !firstWrong ||
               std::pair(firstWrong, -wrongCells) > std::pair(other.firstWrong, -other.wrongCells);
    }
};

Attempt attempt(const View &view, Dice dice, const LedgerReader &ledger, const Manner &manner)
{
    Attempt made{view};
    made.turn = manner.play(made.after, dice);
    for (const Column column : ledger.columns()) {
        if (agrees(ledger, column, made.turn, made.after) ||
            (column == Column::RentDie && !manner.throwsRentDie))
            continue;
        made.firstWrong = made.firstWrong.value_or(column);
        ++made.wrongCells;
    }
    return made;
}

/// With no balances to go by, paying less than is due can only be taken as a bankruptcy. There is
/// none at the original charges.
bool mayBeABankruptcy(const Attempt &made, const LedgerReader &ledger)
{
    if (ledger.tellsTheMoney() || made.firstWrong != Column::Paid)
        return false;
    Options figures = made.after.settings;
    figures.rounds = Options::original().rounds;
    figures.doubleEvery = 0;
    const qint64 paid = ledger.value(Column::Paid);
    return paid > 0 && paid < made.turn.due &&
           (made.turn.multiplier > 1 || figures != Options::original());
}

Fault faultOf(const Attempt &made, Column column, const LedgerReader &ledger)
{
    if (column == Column::RentDie && made.turn.rentDie != 0)
        return faultAt(ledger, column, Fault::Kind::OutOfRange, numbersFrom(1, Dice::faces));
    if (column == Column::Payee && made.turn.payee && made.turn.rentDie == 0) {
        QList<qint64> rivals = numbersFrom(1, playerCount);
        rivals.removeOne(made.turn.player.number());
        return faultAt(ledger, column, Fault::Kind::OutOfRange, rivals);
    }
    return faultAt(ledger, column, Fault::Kind::OtherValue,
                   {valueOf(column, made.turn, made.after)});
}

} // namespace

qint64 valueOf(Column column, const Turn &turn, const View &after)
{
    using enum Column;
    if (const auto seat = seatIn(column, Square1))
        return after.positions[*seat].number;
    if (const auto seat = seatIn(column, Balance1))
        return turn.balances[*seat];
    switch (column) {
    case Round:
        return turn.round;
    case Player:
        return turn.player.number();
    case Die1:
        return turn.die1;
    case Die2:
        return turn.die2;
    case Sum:
        return turn.die1 + turn.die2;
    case From:
        return turn.from.number;
    case To:
        return turn.to.number;
    case Salary:
        return turn.salary;
    case RentDie:
        return turn.rentDie;
    case Payee:
        return turn.payee ? turn.payee->number() : 0;
    case Due:
        return turn.due;
    case OwnBalance:
        return turn.balances[turn.player.index];
    default:
        return turn.paid;
    }
}

bool agrees(const LedgerReader &ledger, Column column, const Turn &turn, const View &after)
{
    const qint64 found = ledger.value(column);
    if (found == valueOf(column, turn, after))
        return true;
    if (column == Column::Rent)
        return found == turn.due || (found == 0 && turn.rentDie == 0);
    // A round's number is often written once for its four turns.
    return column == Column::Round && turn.player.index > 0 && ledger.cell(column).isEmpty();
}

RowCheck checkRow(View &view, const LedgerReader &ledger, const Manner &manner)
{
    if (view.phase != Phase::Playing) {
        const bool isOver = view.phase == Phase::Over;
        return {.fault = Fault{isOver ? Fault::Kind::AfterBankruptcy : Fault::Kind::PastTheLimit,
                               ledger.line()}};
    }
    if (auto fault = faultInDice(ledger))
        return {.fault = std::move(fault)};
    if (!ledger.tellsTheMoney())
        view.balances.fill(Money{1} << 60);

    Dice dice = movingDiceOf(ledger);
    const auto likeliest =
        static_cast<int>(std::clamp<qint64>(ledger.value(Column::RentDie), 1, Dice::faces));
    dice.third = likeliest;
    Attempt best = attempt(view, dice, ledger, manner);
    for (dice.third = 1; dice.third <= manner.thirds && best.firstWrong; ++dice.third) {
        const Attempt other = attempt(view, dice, ledger, manner);
        if (other.isBetterThan(best) || mayBeABankruptcy(other, ledger))
            best = other;
    }
    RowCheck result{best.turn};
    if (mayBeABankruptcy(best, ledger))
        best.after.phase = Phase::Over;
    else if (best.firstWrong)
        result.fault = faultOf(best, *best.firstWrong, ledger);
    view = best.after;
    return result;
}

} // namespace sobremesa::monopolio::checker
