#include "core/lists/header.h"

#include "core/lists/vocabulary.h"

namespace sobremesa {
namespace {

constexpr int rowsSearched = 50;
/// Further down a single column, "Student" is likelier a name than the end of a title.
constexpr int rowsOfTitles = 6;

bool isLone(const CsvRow &row)
{
    return row.cells.size() - row.cells.count(QString()) == 1;
}

bool isPlainHeading(const QString &text)
{
    const Heading heading = Heading::of(text);
    return heading.isOfNames() && !heading.isLoose;
}

/// By itself, "Alumno 1" is a name, and "Alumnos de tercero" a title.
int meritOf(const CsvRow &row, int index)
{
    int merit = 0;
    for (const QString &cell : row.cells) {
        const Heading heading = Heading::of(cell);
        const bool isDoubtful = heading.isLoose || heading.hasNumber || index >= rowsOfTitles;
        if (heading.isOfNames() && !(isLone(row) && isDoubtful))
            merit += heading.isLoose ? 1 : 10;
    }
    return merit;
}

/// As with "Apellidos" over "Paterno" and "Materno", and "Nombre" across both rows.
void takeNeighbours(const Worksheet &sheet, Header &header)
{
    const auto take = [&](const CsvRow &row, bool overwrites) {
        header.headings.resize(std::max(header.headings.size(), row.cells.size()));
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (header.headings[column].isEmpty() ||
                (overwrites && isPlainHeading(row.cells[column])))
                header.headings[column] = row.cells[column];
        }
    };
    const CsvRow &own = sheet.rows[header.firstRow];
    const auto fillsAGap = [&](const CsvRow &row) {
        for (qsizetype column = 0; column < row.cells.size() && !isLone(row); ++column) {
            if (own.cell(column).isEmpty() && isPlainHeading(row.cells[column]))
                return true;
        }
        return false;
    };
    if (header.rowsEnd < std::ssize(sheet.rows) && fillsAGap(sheet.rows[header.rowsEnd]))
        take(sheet.rows[header.rowsEnd++], true);
    else if (header.firstRow > 0 && !isLone(own) && fillsAGap(sheet.rows[header.firstRow - 1]))
        take(sheet.rows[--header.firstRow], false);
}

int rowsOfTitlesIn(const Worksheet &sheet)
{
    int titles = 0;
    const int last = std::min<int>(rowsOfTitles, static_cast<int>(sheet.rows.size()) - 1);
    for (int index = 0; index < last && isLone(sheet.rows[index]); ++index) {
        const bool isOverTable = !isLone(sheet.rows[index + 1]) && !isLone(sheet.rows.back());
        if (!isOverTable && !looksLikeTitle(sheet.rows[index].cells.last()))
            break;
        titles = index + 1;
    }
    return titles;
}

} // namespace

Header Header::find(const Worksheet &sheet)
{
    Header header;
    std::pair<int, bool> best;
    for (int index = 0; index < std::min<int>(rowsSearched, static_cast<int>(sheet.rows.size()));
         ++index) {
        const CsvRow &row = sheet.rows[index];
        // A title may hold one of the words too, so the fuller row is the header.
        const std::pair merit(meritOf(row, index), !isLone(row));
        if (merit.first > 0 && merit > best) {
            best = merit;
            header = {index, index + 1, row.cells};
        }
    }
    if (header.exists())
        takeNeighbours(sheet, header);
    else
        header.firstRow = header.rowsEnd = rowsOfTitlesIn(sheet);
    return header;
}

Header Header::guess(const Worksheet &sheet)
{
    const int first = rowsOfTitlesIn(sheet);
    const QStringList &cells = sheet.rows[first].cells;
    const auto isData = [](const QString &text) {
        return std::ranges::any_of(text, [](QChar one) { return one.isDigit() || one == u'@'; });
    };
    for (qsizetype column = 0; column < cells.size() && first + 1 < std::ssize(sheet.rows);
         ++column) {
        const QString below = sheet.rows[first + 1].cell(column);
        if (!cells[column].isEmpty() && !isData(cells[column]) && isData(below))
            return {first, first + 1, cells};
    }
    return {first, first};
}

} // namespace sobremesa
