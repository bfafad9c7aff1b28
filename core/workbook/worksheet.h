#pragma once

#include "core/text/csv_rows.h"

#include <vector>

namespace sobremesa {

/// A table held whole, without its empty rows. A row's `line` is its number in the spreadsheet.
struct Worksheet {
    QString name;
    std::vector<CsvRow> rows;
};

/// Gathers the sheets of one file, within limits that hold for all of them together. Throws Error.
class SheetGatherer
{
    Q_DECLARE_TR_FUNCTIONS(SheetGatherer)

public:
    static constexpr int mostSheets = 200;
    static constexpr int mostRows = 20'200;
    static constexpr int mostCells = 2'000'000;
    /// Anything further right is dropped, and so is the end of a longer text.
    static constexpr int columnsKept = 200;
    static constexpr int charactersKept = 1100;

    void beginSheet(const QString &name);
    /// With copies on the lines after it.
    void addRow(int line, const QStringList &cells, int times = 1);
    /// Those that are not empty.
    [[nodiscard]] std::vector<Worksheet> take();

private:
    std::vector<Worksheet> m_sheets;
    qint64 m_cells = 0;
};

} // namespace sobremesa
