#include "core/monopolio/checker/ledger_reader.h"

#include "core/monopolio/view.h"
#include "core/monopolio/written_number.h"

#include <QRegularExpression>

namespace sobremesa::monopolio::checker {
namespace {

bool hasDigit(const QString &cell)
{
    return std::any_of(cell.begin(), cell.end(), [](QChar each) { return each.isDigit(); });
}

bool saysNobody(const QString &cell)
{
    static const QStringList words{"none", "nobody", "null",    "nan",     "n/a", "na",
                                   "no",   "nadie",  "ninguno", "ninguna", "nada"};
    return saysNothing(cell) || words.contains(cell, Qt::CaseInsensitive);
}

/// "J2" or "Player 2".
std::optional<qint64> seatNumberIn(const QString &cell)
{
    const auto column = columnHeaded(cell);
    const auto seat = column ? seatIn(*column, Column::Seat1) : std::nullopt;
    return seat ? std::optional(*seat + 1) : std::nullopt;
}

/// Of "3+4", "3 y 4" or "(3, 4)".
std::optional<qint64> sumOfPair(const QString &cell)
{
    static const QRegularExpression pair(
        R"(^[(\[]?([1-6])(?:\s*(?:[-+,;/]|y|and)\s*|\s+)([1-6])[)\]]?$)");
    const QRegularExpressionMatch match = pair.match(cell);
    return match.hasMatch() ? std::optional(match.captured(1).toInt() + match.captured(2).toInt())
                            : std::nullopt;
}

} // namespace

LedgerReader::LedgerReader(const QByteArray &bytes, Headway &headway) : m_table(bytes, headway)
{
    m_places.fill(absent);
    for (const QString &heading : m_table.headings())
        m_headed.append(columnHeaded(heading));
    if (m_headed.contains(Column::SpareDie))
        throw Error(tr("This is a ledger of Negocios, whose moves are the players’ own choices."));

    placeDice();
    readFirstRound();
    if (m_ahead.empty())
        throw Error(tr("The ledger has no turns."));
    placeOthers();
    settleMoney();
    for (int index = 0; index < columnCount; ++index) {
        if (m_places[index] != absent)
            m_columns.push_back(static_cast<Column>(index));
    }
    learnNames();
    advance();
}

/// Of two columns that mean the same, the first is read.
void LedgerReader::place(Column column, qsizetype where)
{
    if (!has(column))
        m_places[static_cast<int>(column)] = where;
}

void LedgerReader::placeDice()
{
    if (m_headed.contains(Column::Die1) && m_headed.contains(Column::Die2)) {
        place(Column::Die1, m_headed.indexOf(Column::Die1));
        place(Column::Die2, m_headed.indexOf(Column::Die2));
        return;
    }
    place(Column::Sum, m_headed.indexOf(Column::Sum));
    place(Column::Sum, m_headed.indexOf(Column::LoneDie));
    if (!has(Column::Sum))
        throw Error(tr("The ledger has no column “%1”.").arg("die2"));
}

void LedgerReader::placeOthers()
{
    for (qsizetype where = 0; where < m_headed.size(); ++where) {
        if (!m_headed[where] || where == placeOf(Column::Sum))
            continue;
        Column column = m_headed[where].value_or(Column{});
        const qint64 number = writtenNumber(m_ahead.front().cell(where)).value_or(0);
        const bool isOfWords = std::ranges::none_of(m_ahead, [where](const CsvRow &row) {
            return hasDigit(row.cell(where)) || saysNobody(row.cell(where));
        });
        if (column == Column::LoneDie)
            column = Column::RentDie;
        else if (const auto seat = seatIn(column, Column::Seat1))
            column = (number > squareCount ? Column::Balance1 : Column::Square1) + *seat;
        // Words, such as the names of the squares, or a sum that is of the balances.
        const bool isOfAnotherKind =
            column == Column::Sum
                ? number > 2 * Dice::faces
                : column != Column::Player && column != Column::Payee && isOfWords;
        if (!isOfAnotherKind && column != Column::Die1 && column != Column::Die2)
            place(column, where);
    }
}

void LedgerReader::settleMoney()
{
    using enum Column;
    const auto isThere = [this](Column column) { return has(column); };
    m_tellsTheMoney =
        std::ranges::all_of(std::array{Balance1, Balance1 + 1, Balance1 + 2, Balance1 + 3},
                            isThere) ||
        (has(Payee) &&
         std::ranges::any_of(std::array{RentDie, Due, Paid, Rent, OwnBalance}, isThere));
    if (!m_tellsTheMoney)
        std::fill(m_places.begin() + static_cast<int>(OwnBalance), m_places.end(), absent);
}

void LedgerReader::learnNames()
{
    for (const CsvRow &row : m_ahead) {
        const QString name = row.cell(placeOf(Column::Player));
        if (name.isEmpty() || writtenNumber(name) || seatNumberIn(name))
            return;
        m_names << name.toCaseFolded();
    }
}

bool LedgerReader::holdsDice(const CsvRow &row) const
{
    return std::ranges::any_of(
        std::array{Column::Die1, Column::Die2, Column::Sum}, [&](Column die) {
            const QString cell = row.cell(placeOf(die));
            return hasDigit(cell) && (writtenNumber(cell).value_or(0) != 0 || sumOfPair(cell));
        });
}

bool LedgerReader::holdsResults(const CsvRow &row) const
{
    for (qsizetype where = 0; where < std::min(m_headed.size(), row.cells.size()); ++where) {
        if (isResult(m_headed[where].value_or(Column::Round)) && writtenNumber(row.cells[where]))
            return true;
    }
    return false;
}

/// Results with no dice open or close a ledger. Between two turns they are a turn that lacks them.
bool LedgerReader::nextTurn(CsvRow &row)
{
    std::optional<CsvRow> lacksDice;
    while (m_table.next(row)) {
        if (holdsDice(row)) {
            if (lacksDice)
                m_ahead.push_back(std::exchange(row, *lacksDice));
            return true;
        }
        if (std::none_of(row.cells.cbegin(), row.cells.cend(), hasDigit) ||
            row.cells == m_table.headings())
            continue;
        const bool followsATurn = !m_ahead.empty() || m_row.line > 0;
        if (followsATurn && !lacksDice && holdsResults(row))
            lacksDice = row;
        if (m_skipped.rowsSkipped++ < Coverage::mostLinesNamed)
            m_skipped.linesSkipped.append(row.line);
    }
    return false;
}

void LedgerReader::readFirstRound()
{
    CsvRow row;
    for (qsizetype read = 0; read < playerCount && nextTurn(row); read = std::ssize(m_ahead))
        m_ahead.insert(m_ahead.begin() + read, row);
}

void LedgerReader::advance()
{
    if (m_ahead.empty()) {
        m_atEnd = !nextTurn(m_row);
    } else {
        m_row = m_ahead.front();
        m_ahead.pop_front();
    }
    if (m_atEnd)
        return;
    noteUnheaded();
    for (const Column column : m_columns)
        m_values[static_cast<int>(column)] = read(column);
}

void LedgerReader::noteUnheaded()
{
    m_isUsed.resize(std::max<std::size_t>(m_isUsed.size(), m_row.cells.size()));
    for (qsizetype where = 0; where < m_row.cells.size(); ++where) {
        if (!std::as_const(m_row.cells)[where].isEmpty())
            m_isUsed[where] = true;
    }
}

qint64 LedgerReader::read(Column column) const
{
    const QString text = cell(column);
    const bool isPerson = column == Column::Player || column == Column::Payee;
    if (const auto number = writtenNumber(text)) {
        const bool isCharge = column >= Column::Due && column <= Column::Rent;
        if (*number == -1 && (column == Column::Payee || column == Column::RentDie))
            return 0;
        return isCharge && *number != unreadable ? std::abs(*number) : *number;
    }
    if (const qsizetype seat = isPerson ? m_names.indexOf(text.toCaseFolded()) : -1; seat >= 0)
        return seat + 1;
    if (saysNobody(text))
        return 0;
    if (column == Column::Sum)
        return sumOfPair(text).value_or(unreadable);
    return isPerson ? seatNumberIn(text).value_or(unreadable) : unreadable;
}

QString LedgerReader::heading(Column column) const
{
    return m_table.headings().value(placeOf(column));
}

Coverage LedgerReader::coverage() const
{
    Coverage coverage = m_skipped;
    coverage.sheet = m_table.sheetName();
    coverage.hasResults = std::ranges::any_of(m_columns, isResult);
    const QStringList &headings = m_table.headings();
    for (qsizetype where = 0; where < std::max<qsizetype>(headings.size(), std::ssize(m_isUsed));
         ++where) {
        const QString heading = headings.value(where);
        if (std::ranges::find(m_places, where) != m_places.end())
            coverage.checked << heading;
        else if (!heading.isEmpty())
            coverage.ignored << heading;
        else if (where < std::ssize(m_isUsed) && m_isUsed[where])
            coverage.ignored << QString("#%1").arg(where + 1);
    }
    return coverage;
}

} // namespace sobremesa::monopolio::checker
