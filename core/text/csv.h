#pragma once

#include "core/text/csv_rows.h"

#include <QLocale>

#include <functional>
#include <optional>
#include <vector>

namespace sobremesa {

/// A table whose rows are still to be read.
struct CsvSheet {
    QStringList headings; ///< In lower case, with plain single spaces.
    CsvRows rows;
};

/// A table read whole, which takes many times the memory of its file.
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

    using HeadingTest = std::function<bool(const QString &heading)>;

    /// The rows below the first one that has a known heading; a title may come before it.
    /// The header also settles the separator: under a lone heading, a comma is part of its cell.
    [[nodiscard]] std::optional<CsvSheet> sheetUnder(const HeadingTest &isKnown) const;
    [[nodiscard]] std::optional<CsvTable> tableUnder(const HeadingTest &isKnown) const;

    /// Every row, titles and header too, split as that header is, or else as a file without one.
    [[nodiscard]] CsvRows rowsHeadedBy(const HeadingTest &isKnown) const;

    /// Every row of a file that has no header, split only where it plainly has columns.
    [[nodiscard]] CsvSheet sheetWithoutHeader() const;
    [[nodiscard]] std::vector<CsvRow> rowsWithoutHeader() const;

private:
    /// With its rows from the very first.
    [[nodiscard]] std::optional<std::pair<CsvRow, CsvRows>>
    findHeader(const HeadingTest &isKnown) const;
    [[nodiscard]] CsvRows rows(QChar separator) const { return {m_text, separator, m_firstLine}; }

    QString m_text;
    QString m_separators = QStringLiteral(";\t,");
    int m_firstLine = 1;
};

/// One line, with its end. Text goes through csvText() first.
QString csvLine(const QStringList &cells, QChar separator = u',');

/// Spreadsheets expect semicolons wherever the comma is the decimal mark.
QChar csvSeparator(const QLocale &locale);

/// Someone's text as a cell that no spreadsheet runs as a formula.
QString csvText(const QString &text);

/// Undoes csvText().
QString fromCsvText(const QString &cell);

} // namespace sobremesa
