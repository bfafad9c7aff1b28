#include "core/text/csv.h"

#include "core/text/error.h"
#include "core/text/files.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace sobremesa {
namespace {

constexpr std::size_t allRows = std::numeric_limits<std::size_t>::max();
constexpr std::size_t rowsSearchedForHeader = 50;
/// Further down a single column, "Student" is likelier a name than the end of a title.
constexpr std::size_t rowsAboveLoneHeading = 5;
constexpr QChar noSeparator = u'\n';

/// Takes cells off the front of a text, counting lines.
struct CellScanner {
    QStringView rest;
    QChar separator;
    int line = 1;
    bool rowEnded = false;

    /// Nothing, if a quote is never closed.
    std::optional<QString> next()
    {
        while (rest.startsWith(u' '))
            rest = rest.mid(1);
        QString cell;
        if (rest.startsWith(u'"') && !takeQuoted(cell))
            return std::nullopt;
        qsizetype end = 0;
        while (end < rest.size() && rest[end] != separator && rest[end] != u'\n')
            ++end;
        cell += rest.first(end);
        rowEnded = end == rest.size() || rest[end] == u'\n';
        line += rowEnded ? 1 : 0;
        rest = rest.mid(end + 1);
        return cell.trimmed();
    }

    bool takeQuoted(QString &cell)
    {
        while (true) {
            const qsizetype close = rest.indexOf(u'"', 1);
            if (close < 0)
                return false;
            cell += rest.sliced(1, close - 1);
            rest = rest.mid(close + 1);
            if (!rest.startsWith(u'"'))
                break;
            cell += u'"';
        }
        line += static_cast<int>(cell.count(u'\n'));
        return true;
    }
};

QStringList asHeadings(QStringList cells)
{
    for (QString &cell : cells)
        cell = cell.normalized(QString::NormalizationForm_C).simplified().toLower();
    return cells;
}

/// A leading apostrophe is guarded too, so that the guard can always be told from the text.
bool needsGuard(QStringView text)
{
    return !text.isEmpty() && QStringView(u"=+-@'\t").contains(text.front());
}

} // namespace

CsvReader::CsvReader(const QByteArray &bytes)
{
    const auto text = decodeText(bytes);
    static const QRegularExpression markup(R"(^\s*(<\?xml|<!doctype|<html|\{\\rtf))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (!text || markup.match(*text).hasMatch()) {
        throw Error(tr("This is a workbook or another file that is not plain text. "
                       "Save it as CSV in your spreadsheet, and try again."));
    }
    m_text = *text;
    static const QRegularExpression declaration(R"re(^"?sep=([^\n])"?[,;\t ]*(\n|$))re",
                                                QRegularExpression::CaseInsensitiveOption);
    if (const auto declared = declaration.match(m_text); declared.hasMatch()) {
        m_separators = declared.captured(1);
        m_text = m_text.mid(declared.capturedEnd());
        m_firstLine = 2;
    }
}

std::vector<CsvRow> CsvReader::rows(QChar separator, std::size_t most) const
{
    std::vector<CsvRow> found;
    CellScanner scanner{.rest = m_text, .separator = separator, .line = m_firstLine};
    while (!scanner.rest.isEmpty() && found.size() < most) {
        CsvRow row{.line = scanner.line};
        do {
            const auto cell = scanner.next();
            if (!cell && most == allRows)
                throw Error(tr("Line %1: a quotation mark is never closed.").arg(row.line));
            if (!cell)
                return found;
            row.cells.append(*cell);
        } while (!scanner.rowEnded);
        if (!std::all_of(row.cells.cbegin(), row.cells.cend(), std::mem_fn(&QString::isEmpty)))
            found.push_back(std::move(row));
    }
    return found;
}

std::optional<CsvTable>
CsvReader::tableUnder(const std::function<bool(const QString &)> &isKnown) const
{
    CsvRow header;
    QChar separator;
    qsizetype mostKnown = 0;
    for (const QChar candidate : m_separators) {
        std::size_t above = 0;
        for (const CsvRow &row : rows(candidate, rowsSearchedForHeader)) {
            if (above++ > rowsAboveLoneHeading && row.cells.size() == 1)
                continue;
            const QStringList headings = asHeadings(row.cells);
            const qsizetype known = std::count_if(headings.begin(), headings.end(), isKnown);
            // A title may hold one of the words too, so the fuller row is the header.
            const bool fuller = known > mostKnown || (known > 0 && known == mostKnown &&
                                                      headings.size() > header.cells.size());
            if (fuller) {
                mostKnown = known;
                header = {row.line, headings};
                separator = candidate;
            }
        }
    }
    if (mostKnown == 0)
        return std::nullopt;
    CsvTable table{header.cells,
                   header.cells.size() > 1 ? rows(separator, allRows) : rowsWithoutHeader()};
    std::erase_if(table.rows, [&](const CsvRow &row) { return row.line <= header.line; });
    return table;
}

std::vector<CsvRow> CsvReader::rowsWithoutHeader() const
{
    // "García, María" is one cell: a spreadsheet puts no space after a separating comma.
    static const QRegularExpression separatingComma(R"(,(?! +\p{L}))");
    QString unquoted = m_text;
    static const QRegularExpression quoted(R"("[^"]*")");
    unquoted.remove(quoted);
    for (const QChar separator : m_separators) {
        if (separator == u',' ? unquoted.contains(separatingComma) : unquoted.contains(separator))
            return rows(separator, allRows);
    }
    return rows(noSeparator, allRows);
}

QString csvLine(const QStringList &cells, QChar separator)
{
    static const QRegularExpression special(R"([",;\t\r\n])");
    QStringList written;
    for (QString cell : cells)
        written.append(cell.contains(special) ? u'"' + cell.replace("\"", "\"\"") + u'"' : cell);
    return written.join(separator) + "\r\n";
}

QString csvText(const QString &text)
{
    return needsGuard(text) ? u'\'' + text : text;
}

QString fromCsvText(const QString &cell)
{
    return cell.startsWith(u'\'') && needsGuard(QStringView(cell).mid(1)) ? cell.mid(1) : cell;
}

} // namespace sobremesa
