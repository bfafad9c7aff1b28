#include "core/text/csv_rows.h"

#include "core/text/error.h"

#include <algorithm>

namespace sobremesa {

CsvRows::CsvRows(QString text, QChar separator, int firstLine)
    : m_text(std::move(text)), m_separator(separator), m_line(firstLine)
{}

bool CsvRows::next(CsvRow &row)
{
    const Found found = tryNext(row);
    if (found == Found::OpenQuote)
        throw Error(tr("Line %1: a quotation mark is never closed.").arg(row.line));
    if (found == Found::TooManyColumns) {
        throw Error(
            tr("Line %1 has more columns than the limit of %L2.").arg(row.line).arg(mostColumns));
    }
    return found == Found::Row;
}

CsvRows::Found CsvRows::tryNext(CsvRow &row)
{
    const auto isBlank = [](QChar character) { return character == u'\n' || character == u' '; };
    const QStringView text = m_text;
    while (true) {
        for (; m_position < text.size() && isBlank(text[m_position]); ++m_position)
            m_line += text[m_position] == u'\n' ? 1 : 0;
        if (m_position >= text.size())
            return Found::End;
        const Found found = takeRow(row);
        if (found != Found::Row ||
            !std::all_of(row.cells.cbegin(), row.cells.cend(), std::mem_fn(&QString::isEmpty)))
            return found;
    }
}

void CsvRows::skipThrough(int line)
{
    CsvRow row;
    for (CsvRows ahead = *this; ahead.next(row) && row.line <= line;)
        *this = ahead;
}

CsvRows::Found CsvRows::takeRow(CsvRow &row)
{
    row.line = m_line;
    qsizetype count = 0;
    do {
        if (count == mostColumns)
            return Found::TooManyColumns;
        if (count == row.cells.size())
            row.cells.emplaceBack();
        if (!takeCell(row.cells[count++]))
            return Found::OpenQuote;
    } while (!m_rowEnded);
    if (count < row.cells.size())
        row.cells.resize(count);
    return Found::Row;
}

bool CsvRows::takeCell(QString &cell)
{
    const QStringView text = m_text;
    while (m_position < text.size() && text[m_position] == u' ')
        ++m_position;
    if (!cell.isEmpty())
        cell.resize(0);
    const bool isQuoted = m_position < text.size() && text[m_position] == u'"';
    if (isQuoted && !takeQuoted(cell))
        return false;
    qsizetype end = m_position;
    while (end < text.size() && text[end] != m_separator && text[end] != u'\n')
        ++end;
    if (end > m_position)
        cell += text.sliced(m_position, end - m_position);
    if (!cell.isEmpty() && (std::as_const(cell).front().isSpace() || cell.back().isSpace()))
        cell = std::move(cell).trimmed();
    m_rowEnded = end == text.size() || text[end] == u'\n';
    m_line += m_rowEnded ? 1 : 0;
    m_position = std::min(end + 1, text.size());
    return true;
}

bool CsvRows::takeQuoted(QString &cell)
{
    const QStringView text = m_text;
    while (true) {
        const qsizetype first = ++m_position;
        for (; m_position < text.size() && text[m_position] != u'"'; ++m_position)
            m_line += text[m_position] == u'\n' ? 1 : 0;
        if (m_position == text.size())
            return false;
        const bool isDoubled = ++m_position < text.size() && text[m_position] == u'"';
        if (const qsizetype length = m_position - first - (isDoubled ? 0 : 1); length > 0)
            cell += text.sliced(first, length);
        if (!isDoubled)
            return true;
    }
}

} // namespace sobremesa
