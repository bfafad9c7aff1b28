#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace sobremesa {

struct CsvRow {
    int line = 0; ///< Where the row begins in the file, from 1.
    QStringList cells;

    /// Spreadsheets leave out the empty cells at the end of a row.
    [[nodiscard]] QString cell(qsizetype column) const { return cells.value(column); }
};

struct CsvTable {
    QStringList headings; ///< In lower case, with plain single spaces.
    std::vector<CsvRow> rows;
};

/// A table as a spreadsheet saves it. Cells are trimmed, and empty rows left out.
class CsvReader
{
    Q_DECLARE_TR_FUNCTIONS(CsvReader)

public:
    static constexpr int limitInMiB = 16;

    /// Throws Error for a workbook or another binary file.
    explicit CsvReader(const QByteArray &bytes);

    /// The rows below the first one that has a known heading; a title may come before it.
    /// The header also settles the separator: under a lone heading, a comma is part of its cell.
    [[nodiscard]] std::optional<CsvTable>
    tableUnder(const std::function<bool(const QString &heading)> &isKnown) const;

    /// Every row of a file that has no header, split only where it plainly has columns.
    [[nodiscard]] std::vector<CsvRow> rowsWithoutHeader() const;

private:
    [[nodiscard]] std::vector<CsvRow> rows(QChar separator, std::size_t most) const;

    QString m_text;
    QString m_separators = QStringLiteral(";\t,");
    int m_firstLine = 1;
};

/// One line, with its end. Text goes through csvText() first.
QString csvLine(const QStringList &cells, QChar separator = u',');

/// Someone's text as a cell that no spreadsheet runs as a formula.
QString csvText(const QString &text);

/// Undoes csvText().
QString fromCsvText(const QString &cell);

} // namespace sobremesa
