#include "core/monopolio/ledger.h"
#include "core/monopolio/ledger_columns.h"
#include "core/monopolio/written_number.h"
#include "core/text/error.h"

namespace sobremesa::monopolio {
namespace {

constexpr std::size_t columnCalled(std::string_view name)
{
    return std::find(ledgerColumns.begin(), ledgerColumns.end(), name) - ledgerColumns.begin();
}

constexpr std::size_t die1Column = columnCalled("die1");
constexpr std::size_t die2Column = columnCalled("die2");
constexpr std::size_t rentDieColumn = columnCalled("rent_die");
constexpr std::size_t payeeColumn = columnCalled("payee");

/// "die 1" and "die_1" are die1, and "rent die" is rent_die.
bool headsColumn(QStringView heading, std::string_view column)
{
    for (qsizetype i = 0; i < heading.size(); ++i) {
        const bool isGap = heading[i] == u' ' || heading[i] == u'_';
        if (isGap && i + 1 < heading.size() && heading[i + 1].isDigit())
            continue;
        if (!column.starts_with(isGap ? '_' : heading[i].toLatin1()))
            return false;
        column.remove_prefix(1);
    }
    return column.empty();
}

bool hasDigit(const QString &cell)
{
    return std::any_of(cell.begin(), cell.end(), [](QChar each) { return each.isDigit(); });
}

} // namespace

WrittenLedger::WrittenLedger(const QByteArray &csv)
{
    const auto isColumn = [](const QString &heading) {
        return std::ranges::any_of(
            ledgerColumns, [&](const char *column) { return headsColumn(heading, column); });
    };
    const auto [headings, rows] = CsvReader(csv).sheetUnder(isColumn).value_or(CsvSheet{});
    m_rows = rows;
    for (const char *column : ledgerColumns) {
        const auto found = std::ranges::find_if(
            headings, [&](const QString &heading) { return headsColumn(heading, column); });
        m_places.push_back(found == headings.end() ? absent : found - headings.begin());
    }
    for (const std::size_t column : {die1Column, die2Column, rentDieColumn, payeeColumn}) {
        if (m_places[column] == absent)
            throw Error(tr("The ledger has no column “%1”.").arg(ledgerColumns[column]));
    }
    findNextTurn();
    if (atEnd())
        throw Error(tr("The ledger has no turns."));
}

void WrittenLedger::findNextTurn()
{
    // One with no digit is a row of units, or a closing remark.
    do
        m_atEnd = !m_rows.next(m_row);
    while (!m_atEnd && std::none_of(m_row.cells.cbegin(), m_row.cells.cend(), hasDigit));
}

QStringView WrittenLedger::cell(std::size_t column) const
{
    return m_places[column] < m_row.cells.size() ? m_row.cells[m_places[column]] : QStringView();
}

qint64 WrittenLedger::number(std::size_t column) const
{
    if (const auto value = writtenNumber(cell(column)))
        return *value;
    if (saysNothing(cell(column)))
        return 0;
    throw Error(tr("Line %1, column %2: “%3” is not a whole number.")
                    .arg(QString::number(m_row.line), ledgerColumns[column],
                         excerpt(cell(column).toString())));
}

int WrittenLedger::die(std::size_t column) const
{
    const qint64 value = number(column);
    if (value < 1 || value > Dice::faces) {
        throw Error(tr("Line %1, column %2: this turn needs a number from 1 to %3.")
                        .arg(m_row.line)
                        .arg(ledgerColumns[column])
                        .arg(Dice::faces));
    }
    return static_cast<int>(value);
}

Dice WrittenLedger::dice(const View &view) const
{
    Dice dice{.first = die(die1Column), .second = die(die2Column)};
    // Whatever cannot be a die or a rival is left for the comparison, which goes in column order.
    if (view.positions[view.turn.index].after(dice.first + dice.second).isChance()) {
        const qint64 payee = number(payeeColumn);
        while (dice.third < Dice::faces && dice.rivalOf(view.turn).number() != payee)
            ++dice.third;
    } else {
        dice.third = static_cast<int>(std::clamp<qint64>(number(rentDieColumn), 1, Dice::faces));
    }
    return dice;
}

Turn WrittenLedger::playRow(View &view)
{
    if (view.phase == Phase::AtLimit) {
        throw Error(tr("Line %1: this turn is past the round limit, %2. Use --rounds or "
                       "--then-inflation.")
                        .arg(m_row.line)
                        .arg(view.round));
    }
    if (view.phase == Phase::Over)
        throw Error(tr("Line %1: the game has ended before this turn.").arg(m_row.line));
    Turn played;
    playTurn(view, dice(view), Overloaded{[&](const Turn &turn) { played = turn; }, NoEvents{}});

    const auto expected = ledgerValues(played);
    for (std::size_t column = 0; column < expected.size(); ++column) {
        if (m_places[column] != absent && number(column) != expected[column])
            refuse(column, played);
    }
    findNextTurn();
    return played;
}

void WrittenLedger::refuse(std::size_t column, const Turn &played) const
{
    if (column == rentDieColumn && played.rentDie != 0)
        static_cast<void>(die(column));
    if (column == payeeColumn && played.to.isChance()) {
        throw Error(tr("Line %1, column payee: Casualidad pays one of the other three players.")
                        .arg(m_row.line));
    }
    const QString line = QString::number(m_row.line);
    const QString expected = QString::number(ledgerValues(played)[column]);
    if (cell(column).isEmpty()) {
        throw Error(tr("Line %1, column %2: it is empty, but the rules give %3.")
                        .arg(line, ledgerColumns[column], expected));
    }
    throw Error(tr("Line %1, column %2: the ledger says %3, but the rules give %4.")
                    .arg(line, ledgerColumns[column], QString::number(number(column)), expected));
}

} // namespace sobremesa::monopolio
