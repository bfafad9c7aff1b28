#pragma once

#include "core/match/record.h"
#include "core/monopolio/rules.h"
#include "core/text/csv.h"
#include "core/text/output_file.h"

namespace sobremesa::monopolio {

/// The ledger's CSV, a line per turn. It is never translated; 0 stands for no rent die or payee.
/// Lines go straight to the disk, since a game may have four million. Throws Error.
class LedgerFile
{
    Q_DECLARE_TR_FUNCTIONS(LedgerFile)

public:
    explicit LedgerFile(const QString &path);

    void add(const Turn &turn);
    /// Until then, a file that was there stays as it was.
    void commit();

    /// Of every turn of a match.
    static void write(const QString &path, const Record &record);

private:
    OutputFile m_file;
};

/// Someone's own ledger, which supplies the dice and is checked against the rules.
/// Each function throws an Error that names the first line and column that is wrong.
class WrittenLedger
{
    Q_DECLARE_TR_FUNCTIONS(WrittenLedger)

public:
    explicit WrittenLedger(const QByteArray &csv);

    [[nodiscard]] bool atEnd() const { return m_next == m_table.rows.size(); }

    /// Plays the next row. Columns that the ledger does not have are not checked.
    Turn playRow(View &view);

private:
    [[nodiscard]] qint64 number(const CsvRow &row, const QString &column) const;
    [[nodiscard]] int upTo(int highest, const CsvRow &row, const QString &column) const;
    [[nodiscard]] Dice diceOf(const CsvRow &row, const View &view) const;

    CsvTable m_table;
    std::size_t m_next = 0;
};

} // namespace sobremesa::monopolio
