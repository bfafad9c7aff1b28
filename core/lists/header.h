#pragma once

#include "core/workbook/worksheet.h"

namespace sobremesa {

/// The headings of a class list, which may take two rows where cells were merged.
struct Header {
    int firstRow = 0; ///< Those above it are titles.
    int rowsEnd = 0;  ///< The first row after it. With no header, the same.
    QStringList headings;

    [[nodiscard]] bool exists() const { return rowsEnd > firstRow; }

    /// The row with the most headings of names, or else none, below any titles.
    static Header find(const Worksheet &sheet);
    /// For columns that someone has chosen in a table with no known heading: its first row, if
    /// that is unlike the next.
    static Header guess(const Worksheet &sheet);
};

} // namespace sobremesa
