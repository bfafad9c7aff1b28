#include "core/text/csv.h"

#include "core/text/error.h"
#include "core/text/files.h"

#include <QRegularExpression>

#include <algorithm>

namespace sobremesa {
namespace {

constexpr int rowsSearchedForHeader = 50;
/// Normalising and changing case are slow, and quadratic on some text, so both are rationed.
constexpr qsizetype charactersSearchedForHeader = 100'000;
constexpr qsizetype longestHeading = 100;
/// Further down a single column, "Student" is likelier a name than the end of a title.
constexpr int rowsAboveLoneHeading = 5;
constexpr QChar noSeparator = u'\n';

/// The likeliest header among the first rows, under each separator that is tried.
struct HeaderSearch {
    const CsvReader::HeadingTest &isKnown;
    CsvRow header;
    QChar separator;
    qsizetype mostKnown = 0;
    std::optional<CsvRows> tooWide;

    void tryWith(CsvRows rows, QChar candidate)
    {
        qsizetype charactersLeft = charactersSearchedForHeader;
        CsvRow row;
        for (int above = 0; above < rowsSearchedForHeader; ++above) {
            const CsvRows before = rows;
            const CsvRows::Found found = rows.tryNext(row);
            if (found == CsvRows::Found::TooManyColumns)
                tooWide = before;
            if (found != CsvRows::Found::Row)
                return;
            if (above > rowsAboveLoneHeading && row.cells.size() == 1)
                continue;
            const qsizetype known = makeHeadings(row.cells, charactersLeft);
            // A title may hold one of the words too, so the fuller row is the header.
            if (known > mostKnown ||
                (known > 0 && known == mostKnown && row.cells.size() > header.cells.size())) {
                mostKnown = known;
                header = row;
                separator = candidate;
            }
        }
    }

    /// Returns how many of them are known.
    qsizetype makeHeadings(QStringList &cells, qsizetype &charactersLeft) const
    {
        qsizetype known = 0;
        for (QString &cell : cells) {
            if (charactersLeft <= 0)
                break;
            cell = std::move(cell).simplified();
            if (cell.size() > longestHeading)
                continue;
            charactersLeft -= cell.size();
            cell = cell.normalized(QString::NormalizationForm_C).toLower();
            known += isKnown(cell) ? 1 : 0;
        }
        return known;
    }
};

std::vector<CsvRow> everyRow(CsvRows rows)
{
    std::vector<CsvRow> found;
    for (CsvRow row; rows.next(row);)
        found.push_back(row);
    return found;
}

QString withoutQuoted(QString text)
{
    QChar *kept = text.begin();
    for (const QChar *next = kept, *end = text.cend(); next != end; ++next) {
        const QChar *close = *next == u'"' ? std::find(next + 1, end, u'"') : end;
        if (close == end)
            *kept++ = *next;
        else
            next = close;
    }
    text.truncate(kept - text.cbegin());
    return text;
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
    static const QRegularExpression markup(R"(^\s*+(<\?xml|<!doctype|<html|\{\\rtf))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (!text || markup.match(*text).hasMatch()) {
        throw Error(tr("This is a workbook or another file that is not plain text. "
                       "Save it as CSV in your spreadsheet, and try again."));
    }
    m_text = *text;
    static const QRegularExpression declaration(R"re(^"?sep=([^\n])"?[,;\t ]*+(\n|$))re",
                                                QRegularExpression::CaseInsensitiveOption);
    if (const auto declared = declaration.match(m_text); declared.hasMatch()) {
        m_separators = declared.captured(1);
        m_text = m_text.mid(declared.capturedEnd());
        m_firstLine = 2;
    }
}

std::optional<std::pair<CsvRow, CsvRows>> CsvReader::findHeader(const HeadingTest &isKnown) const
{
    HeaderSearch search{isKnown};
    for (const QChar candidate : m_separators)
        search.tryWith(rows(candidate), candidate);
    if (search.mostKnown == 0) {
        // The header may be the row that could not be read, and reading it says why.
        if (search.tooWide)
            search.tooWide->next(search.header);
        return std::nullopt;
    }
    return std::pair(search.header, search.header.cells.size() > 1 ? rows(search.separator)
                                                                   : sheetWithoutHeader().rows);
}

std::optional<CsvSheet> CsvReader::sheetUnder(const HeadingTest &isKnown) const
{
    auto found = findHeader(isKnown);
    if (!found)
        return std::nullopt;
    found->second.skipThrough(found->first.line);
    return CsvSheet{found->first.cells, found->second};
}

CsvRows CsvReader::rowsHeadedBy(const HeadingTest &isKnown) const
{
    const auto found = findHeader(isKnown);
    return found ? found->second : sheetWithoutHeader().rows;
}

std::optional<CsvTable> CsvReader::tableUnder(const HeadingTest &isKnown) const
{
    const auto sheet = sheetUnder(isKnown);
    return sheet ? std::optional(CsvTable{sheet->headings, everyRow(sheet->rows)}) : std::nullopt;
}

CsvSheet CsvReader::sheetWithoutHeader() const
{
    // "García, María" is one cell: a spreadsheet puts no space after a separating comma.
    static const QRegularExpression separatingComma(R"(,(?! ++\p{L}))");
    const QString unquoted = withoutQuoted(m_text);
    for (const QChar separator : m_separators) {
        if (separator == u',' ? unquoted.contains(separatingComma) : unquoted.contains(separator))
            return {.rows = rows(separator)};
    }
    return {.rows = rows(noSeparator)};
}

std::vector<CsvRow> CsvReader::rowsWithoutHeader() const
{
    return everyRow(sheetWithoutHeader().rows);
}

QString csvLine(const QStringList &cells, QChar separator)
{
    static const QRegularExpression special(R"([",;\t\r\n])");
    QStringList written;
    for (QString cell : cells)
        written.append(cell.contains(special) ? u'"' + cell.replace("\"", "\"\"") + u'"' : cell);
    return written.join(separator) + "\r\n";
}

QChar csvSeparator(const QLocale &locale)
{
    return locale.decimalPoint() == u"," ? u';' : u',';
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
