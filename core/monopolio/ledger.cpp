#include "core/monopolio/ledger.h"

#include "core/monopolio/match.h"
#include "core/monopolio/wording.h"
#include "core/text/error.h"

#include <QRegularExpression>

#include <charconv>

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

QString asColumn(QString heading)
{
    static const QRegularExpression spaceBeforeDigit(R"([ _](?=\d))");
    return heading.remove(spaceBeforeDigit).replace(u' ', u'_');
}

} // namespace

LedgerFile::LedgerFile(const QString &path) : m_file(path)
{
    m_file.write(csvLine({ledgerColumns.begin(), ledgerColumns.end()}).toUtf8());
}

void LedgerFile::add(const Turn &turn)
{
    constexpr std::size_t longestNumber = 20;
    std::array<char, (longestNumber + 2) * ledgerColumns.size()> line{};
    char *end = line.data();
    for (const qint64 value : ledgerValues(turn)) {
        end = std::to_chars(end, end + longestNumber, value).ptr;
        *end++ = ',';
    }
    end[-1] = '\r';
    *end++ = '\n';
    m_file.write({line.data(), end});
}

void LedgerFile::commit()
{
    m_file.commit();
}

void LedgerFile::write(const QString &path, const Record &record)
{
    LedgerFile file(path);
    MonopolioMatch match(record);
    for (const CommandList::Run &run : record.commands.runs()) {
        for (int i = 0; i < run.times; ++i) {
            if (match.playRecorded(run.command) && run.command == notation(Roll{}))
                file.add(match.history().turns().back());
        }
    }
    file.commit();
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
    // A row of units, or a closing remark.
    std::erase_if(m_table.rows, [](const CsvRow &row) {
        return std::ranges::none_of(row.cells.join(u' '),
                                    [](QChar each) { return each.isDigit(); });
    });
    if (m_table.rows.empty())
        throw Error(tr("The ledger has no turns."));
}

qint64 WrittenLedger::number(const CsvRow &row, const QString &column) const
{
    const QString cell = row.cell(m_table.headings.indexOf(column));
    // A blank or a dash is how people, and accounting formats, write "nothing".
    static const QRegularExpression nothing(R"(^[-–—$\s\p{Z}]*$)");
    if (nothing.match(cell).hasMatch())
        return 0;
    if (const auto value = Wording::parseNumber(cell))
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
    Dice dice{.first = upTo(Dice::faces, row, "die1"), .second = upTo(Dice::faces, row, "die2")};
    // Whatever cannot be a die or a rival is left for the comparison, which goes in column order.
    if (view.positions[view.turn.index].after(dice.first + dice.second).isChance()) {
        const qint64 payee = number(row, "payee");
        while (dice.third < Dice::faces && dice.rivalOf(view.turn).number() != payee)
            ++dice.third;
    } else {
        dice.third = static_cast<int>(std::clamp<qint64>(number(row, "rent_die"), 1, Dice::faces));
    }
    return dice;
}

Turn WrittenLedger::playRow(View &view)
{
    const CsvRow &row = m_table.rows[m_next++];
    if (view.phase == Phase::AtLimit) {
        throw Error(tr("Line %1: this turn is past the round limit, %2. Use --rounds or "
                       "--then-inflation.")
                        .arg(row.line)
                        .arg(view.round));
    }
    if (view.phase == Phase::Over)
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
            static_cast<void>(upTo(Dice::faces, row, column));
        if (column == "payee" && played.to.isChance())
            throw Error(tr("Line %1, column payee: Casualidad pays one of the other three players.")
                            .arg(row.line));
        if (row.cell(m_table.headings.indexOf(column)).isEmpty()) {
            throw Error(tr("Line %1, column %2: it is empty, but the rules give %3.")
                            .arg(QString::number(row.line), column, QString::number(expected[i])));
        }
        throw Error(tr("Line %1, column %2: the ledger says %3, but the rules give %4.")
                        .arg(row.line)
                        .arg(column)
                        .arg(number(row, column))
                        .arg(expected[i]));
    }
    return played;
}

} // namespace sobremesa::monopolio
