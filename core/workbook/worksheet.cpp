#include "core/workbook/worksheet.h"

#include "core/text/error.h"

namespace sobremesa {

void SheetGatherer::beginSheet(const QString &name)
{
    if (m_sheets.size() == mostSheets)
        throw Error(tr("The workbook has more sheets than the limit of %1.").arg(mostSheets));
    m_sheets.push_back({excerpt(name)});
}

void SheetGatherer::addRow(int line, const QStringList &cells, int times)
{
    CsvRow row{line};
    for (qsizetype column = 0; column < std::min<qsizetype>(cells.size(), columnsKept); ++column) {
        if (QString cell = cells[column].left(charactersKept).trimmed(); !cell.isEmpty()) {
            row.cells.resize(column);
            row.cells.append(std::move(cell));
        }
    }
    for (; times > 0 && !row.cells.isEmpty() && !m_sheets.empty(); --times, ++row.line) {
        if (m_sheets.back().rows.size() == mostRows)
            throw Error(tr("The file has more rows than the limit of %L1.").arg(mostRows));
        // A row costs about as much memory as four cells.
        m_cells += row.cells.size() + 4;
        if (m_cells > mostCells)
            throw Error(tr("The file has more cells than the limit of %L1.").arg(mostCells));
        m_sheets.back().rows.push_back(row);
    }
}

std::vector<Worksheet> SheetGatherer::take()
{
    std::erase_if(m_sheets, [](const Worksheet &sheet) { return sheet.rows.empty(); });
    return std::move(m_sheets);
}

} // namespace sobremesa
