#include "core/lists/list_reading.h"

#include "core/lists/name_columns.h"
#include "core/lists/vocabulary.h"
#include "core/text/csv.h"
#include "core/text/error.h"
#include "core/text/names.h"

#include <QRegularExpression>
#include <QSet>

namespace sobremesa {

ListReading::ListReading(const Worksheet &sheet, const ListChoices &choices)
    : header(Header::find(sheet)), columns(choices.columns)
{
    if (choices.headerRow)
        header = {*choices.headerRow, *choices.headerRow + 1, sheet.rows[*choices.headerRow].cells};
    else if (!header.exists() && !columns.isEmpty())
        header = Header::guess(sheet);
    if (columns.isEmpty()) {
        const NameColumns found = NameColumns::find(sheet, header);
        columns = found.columns;
        isDoubtful = found.isDoubtful;
    }
    m_isOwnExport = header.headings.mid(0, 2) == QStringList{"name", "played"};
    m_titles = header.exists() ? header.headings : sheet.rows[header.firstRow].cells;
    for (const CsvRow &row : sheet.rows)
        m_titles.resize(std::max(m_titles.size(), row.cells.size()));
    for (int index = 0; index < std::ssize(sheet.rows); ++index)
        rows.append(judge(sheet, index));
    // Under the sums at the foot of a table, a row with no name is more of the same.
    bool isFoot = false;
    const auto last = std::ranges::find(rows.rbegin(), rows.rend(), Fate::Taken, &Row::fate);
    for (auto row = last.base(); row != rows.end(); ++row) {
        isFoot = isFoot || row->fate == Fate::Summary;
        row->fate = isFoot && row->fate == Fate::Faulty ? Fate::Summary : row->fate;
    }
    dropNumbering();
    applyChoices(choices);
}

bool ListReading::isHeaderAgain(const CsvRow &row) const
{
    return !m_isOwnExport && header.headings.size() > 1 && !columns.isEmpty() &&
           row.cells.size() > 1 && std::ranges::all_of(columns, [&](int column) {
               return row.cell(column).compare(header.headings.value(column),
                                               Qt::CaseInsensitive) == 0;
           });
}

/// Its formulas may have left zeros or errors beside its number.
bool ListReading::isSpare(const CsvRow &row) const
{
    static const QRegularExpression nothing(R"(^([-–0.,%\s]*|#.*)$)");
    const int first = std::ranges::min(columns);
    for (int column = 0; column < row.cells.size(); ++column) {
        const QString &cell = row.cells[column];
        const bool isItsNumber = column < first && cell.size() <= 4 && !looksLikeName(cell);
        if (!isItsNumber && !cell.contains(nothing))
            return false;
    }
    return true;
}

ListReading::Row ListReading::judge(const Worksheet &sheet, int index) const
{
    const CsvRow &cells = sheet.rows[index];
    QStringList parts;
    for (const int column : columns)
        parts << fromCsvText(cells.cell(column));
    const bool lacksGivenName = parts.value(0).isEmpty();
    const QString joined = parts.join(u' ').trimmed();
    Row row{.isBlank = joined.isEmpty()};
    try {
        row.name = cleanName(joined);
    } catch (const Error &error) {
        row.fault = error.message();
    }

    const auto isLabel = [](const QString &cell) { return isSummaryLabel(cell); };
    const bool isSummary =
        joined.isEmpty() ? std::ranges::any_of(cells.cells.mid(0, 4), isLabel) : isLabel(joined);
    const bool isLone = cells.cells.size() - cells.cells.count(QString()) == 1;
    const bool isOverHeader =
        index + 1 < std::ssize(sheet.rows) && isHeaderAgain(sheet.rows[index + 1]);
    if (index < header.firstRow || (isLone && isOverHeader && looksLikeTitle(cells.cells.last())))
        row.fate = Fate::Title;
    else if (index < header.rowsEnd || isHeaderAgain(cells))
        row.fate = Fate::Heading;
    else if (isSummary && !m_isOwnExport)
        row.fate = Fate::Summary;
    else if (joined.isEmpty() && !columns.isEmpty() && isSpare(cells))
        row.fate = Fate::Spare;
    else if (!row.fault.isEmpty())
        row.fate = Fate::Faulty;
    else if (lacksGivenName)
        row = {Fate::Faulty, row.name, tr("Its first column of names is empty.")};
    else if (header.exists() && cells.cells.size() > header.headings.size() &&
             looksLikeName(cells.cells.last()) &&
             std::ranges::max(columns) + 1 >= header.headings.size())
        row = {Fate::Faulty, row.name, tr("It has more cells than the header.")};
    return row;
}

/// As in "1. Ana", where every name has such a number.
void ListReading::dropNumbering()
{
    static const QRegularExpression number(R"(^\d{1,3} ?[.)-]+ ?(?=\p{L}))");
    const auto isNumbered = [](const Row &row) {
        return row.fate != Fate::Taken || row.name.contains(number);
    };
    if (m_isOwnExport || !std::ranges::all_of(rows, isNumbered))
        return;
    for (Row &row : rows)
        row.name.remove(number);
}

void ListReading::applyChoices(const ListChoices &choices)
{
    QSet<QString> seen;
    for (int index = 0; index < rows.size(); ++index) {
        Row &row = rows[index];
        const bool isTaken =
            choices.rows.value(index, row.fate == Fate::Taken) && !row.name.isEmpty();
        if (!isTaken) {
            row.fate = row.fate == Fate::Taken ? Fate::LeftOut : row.fate;
            continue;
        }
        const qsizetype before = seen.size();
        seen.insert(nameKey(row.name));
        row.fate = seen.size() > before ? Fate::Taken : Fate::Repeated;
    }
}

QString ListReading::whySkipped(const Row &row)
{
    return QStringList{QString(),         tr("A title"),
                       tr("Headings"),    tr("Totals, dates or points"),
                       tr("A spare row"), tr("The same name as above"),
                       tr("Left out"),    row.fault}
        .at(static_cast<int>(row.fate));
}

QStringList ListReading::names(Fate fate) const
{
    QStringList found;
    for (const Row &row : rows) {
        if (row.fate == fate)
            found << row.name;
    }
    return found;
}

QString ListReading::titleOf(int column) const
{
    const QString number = QString::number(column + 1);
    return m_titles.value(column).isEmpty() ? number
                                            : tr("%1 “%2”").arg(number, excerpt(m_titles[column]));
}

} // namespace sobremesa
