#include "core/monopolio/checker/ledger_table.h"

#include "core/monopolio/checker/columns.h"
#include "core/text/csv.h"
#include "core/workbook/workbook.h"

namespace sobremesa::monopolio::checker {

LedgerTable::LedgerTable(const QByteArray &bytes, Headway &headway)
{
    if (isWorkbook(bytes)) {
        std::vector<Worksheet> sheets = readWorkbook(bytes, headway);
        for (Worksheet &sheet : sheets) {
            m_sheet = std::move(sheet.rows);
            m_nextOfSheet = 0;
            m_sheetName = sheets.size() > 1 ? sheet.name : QString();
            if (findHeader())
                return;
        }
    } else {
        m_csv = CsvReader(bytes).rowsHeadedBy(
            [](const QString &heading) { return columnHeaded(heading).has_value(); });
        if (findHeader())
            return;
    }
    throw Error(tr("The ledger has no column “%1”. It needs headings, with the two dice or their "
                   "sum among them.")
                    .arg("die1"));
}

bool LedgerTable::findHeader()
{
    constexpr int rowsSearched = 50;
    constexpr qsizetype cellsSearched = 200;
    CsvRow row;
    for (int above = 0; above < rowsSearched && next(row); ++above) {
        int known = 0;
        bool hasDice = false;
        for (const QString &cell : row.cells.mid(0, cellsSearched)) {
            const auto column = columnHeaded(cell);
            known += column ? 1 : 0;
            hasDice |= column == Column::Die1 || column == Column::Sum || column == Column::LoneDie;
        }
        if (hasDice && known > 1) {
            m_headings = row.cells;
            return true;
        }
    }
    return false;
}

bool LedgerTable::next(CsvRow &row)
{
    if (m_nextOfSheet == m_sheet.size())
        return m_csv.next(row);
    row = m_sheet[m_nextOfSheet++];
    return true;
}

qint64 LedgerTable::permilleRead() const
{
    return 1000 * (m_csv.position() + static_cast<qint64>(m_nextOfSheet)) /
           std::max<qint64>(m_csv.length() + std::ssize(m_sheet), 1);
}

} // namespace sobremesa::monopolio::checker
