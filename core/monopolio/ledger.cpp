#include "core/monopolio/ledger.h"

#include "core/text/error.h"

#include <QRegularExpression>

namespace sobremesa::monopolio {
namespace {

constexpr std::array ledgerColumns{"round", "player",   "die1",     "die2",     "from",
                                   "to",    "salary",   "rent_die", "payee",    "due",
                                   "paid",  "balance1", "balance2", "balance3", "balance4"};

std::array<qint64, ledgerColumns.size()> ledgerValues(const Turn &turn)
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

/// Also as a spreadsheet formats money: "$1,500.00", "1.500 $". Every figure is whole, so a mark
/// before three digits can only group them.
std::optional<qint64> parseWholeNumber(QString text)
{
    static const QRegularExpression padding(R"([$\s\p{Z}])");
    static const QRegularExpression whole(R"(^(\d+|[1-9]\d{0,2}(?:[.,']\d{3})+)(?:[.,]00?)?$)");
    static const QRegularExpression grouping("[.,']");
    text.remove(padding);
    if (text.isEmpty() || text == "-")
        return 0;
    bool fits = false;
    const qint64 value = whole.match(text).captured(1).remove(grouping).toLongLong(&fits);
    return fits ? std::optional(value) : std::nullopt;
}

QString asColumn(QString heading)
{
    static const QRegularExpression spaceBeforeDigit(R"([ _](?=\d))");
    return heading.remove(spaceBeforeDigit).replace(u' ', u'_');
}

} // namespace

QString ledgerHeader()
{
    return csvLine({ledgerColumns.begin(), ledgerColumns.end()});
}

QString ledgerLine(const Turn &turn)
{
    QStringList cells;
    for (const qint64 value : ledgerValues(turn))
        cells.append(QString::number(value));
    return csvLine(cells);
}

WrittenLedger::WrittenLedger(const QByteArray &csv)
{
    const auto isColumn = [](const QString &heading) {
        return std::ranges::count(ledgerColumns, asColumn(heading)) > 0;
    };
    m_table = CsvReader(csv).tableUnder(isColumn).value_or(CsvTable{});
    for (QString &heading : m_table.headings)
        heading = asColumn(heading);
    for (const char *column : {"die1", "die2", "rent_die", "payee"}) {
        if (!m_table.headings.contains(column))
            throw Error(tr("The ledger has no column “%1”.").arg(column));
    }
    if (m_table.rows.empty())
        throw Error(tr("The ledger has no turns."));
}

qint64 WrittenLedger::number(const CsvRow &row, const QString &column) const
{
    const QString cell = row.cell(m_table.headings.indexOf(column));
    if (const auto value = parseWholeNumber(cell))
        return *value;
    throw Error(tr("Line %1, column %2: “%3” is not a whole number.")
                    .arg(QString::number(row.line), column, excerpt(cell)));
}

int WrittenLedger::upTo(int highest, const CsvRow &row, const QString &column) const
{
    const qint64 value = number(row, column);
    if (value < 1 || value > highest) {
        throw Error(tr("Line %1, column %2: this turn needs a number from 1 to %3.")
                        .arg(row.line)
                        .arg(column)
                        .arg(highest));
    }
    return static_cast<int>(value);
}

Dice WrittenLedger::diceOf(const CsvRow &row, const View &view) const
{
    Dice dice{.first = upTo(6, row, "die1"), .second = upTo(6, row, "die2")};
    // Whatever cannot be a die or a rival is left for the comparison, which goes in column order.
    dice.rent = static_cast<int>(std::clamp<qint64>(number(row, "rent_die"), 1, 6));
    const qint64 payee = std::clamp<qint64>(number(row, "payee"), 1, playerCount);
    dice.rival =
        std::max(static_cast<int>(payee - view.turn.number() + playerCount) % playerCount, 1);
    return dice;
}

Turn WrittenLedger::playRow(View &view)
{
    const CsvRow &row = m_table.rows[m_next++];
    if (view.phase != Phase::Playing)
        throw Error(tr("Line %1: the game has ended before this turn.").arg(row.line));
    Turn played;
    playTurn(view, diceOf(row, view),
             Overloaded{[&](const Turn &turn) { played = turn; }, NoEvents{}});

    const auto expected = ledgerValues(played);
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const QString column = ledgerColumns[i];
        if (!m_table.headings.contains(column) || number(row, column) == expected[i])
            continue;
        if (column == "rent_die" && played.rentDie != 0)
            static_cast<void>(upTo(6, row, column));
        if (column == "payee" && played.to.isChance())
            throw Error(tr("Line %1, column payee: Casualidad pays one of the other three players.")
                            .arg(row.line));
        throw Error(tr("Line %1, column %2: the ledger says %3, but the rules give %4.")
                        .arg(row.line)
                        .arg(column)
                        .arg(number(row, column))
                        .arg(expected[i]));
    }
    return played;
}

} // namespace sobremesa::monopolio
