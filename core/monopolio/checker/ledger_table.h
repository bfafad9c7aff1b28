#pragma once

#include "core/text/headway.h"
#include "core/workbook/worksheet.h"

namespace sobremesa::monopolio::checker {

/// The headings and rows of a ledger in a CSV file or a workbook. Throws Error.
class LedgerTable
{
    Q_DECLARE_TR_FUNCTIONS(LedgerReader)

public:
    LedgerTable(const QByteArray &bytes, Headway &headway);

    /// As they are written.
    [[nodiscard]] const QStringList &headings() const { return m_headings; }
    /// The one that is read, of a workbook that has several.
    [[nodiscard]] const QString &sheetName() const { return m_sheetName; }

    /// Overwrites the row. False at the end.
    bool next(CsvRow &row);
    /// From 0 to 1000.
    [[nodiscard]] qint64 permilleRead() const;

private:
    /// Leaves the table at the row after it.
    bool findHeader();

    QStringList m_headings;
    QString m_sheetName;
    CsvRows m_csv;
    std::vector<CsvRow> m_sheet;
    std::size_t m_nextOfSheet = 0;
};

} // namespace sobremesa::monopolio::checker
