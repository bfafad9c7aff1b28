#pragma once

#include "core/match/record.h"
#include "core/monopolio/rules.h"
#include "core/text/csv.h"
#include "core/text/headway.h"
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
    static void write(const QString &path, const Record &record, Headway &headway);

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

    [[nodiscard]] bool atEnd() const { return m_atEnd; }

    /// Plays the next row. Columns that the ledger does not have are not checked.
    Turn playRow(View &view);

private:
    static constexpr qsizetype absent = -1;

    void findNextTurn();
    // Of the row in hand. A column is an index into ledgerColumns.
    [[nodiscard]] QStringView cell(std::size_t column) const;
    [[nodiscard]] qint64 number(std::size_t column) const;
    [[nodiscard]] int die(std::size_t column) const;
    [[nodiscard]] Dice dice(const View &view) const;
    [[noreturn]] void refuse(std::size_t column, const Turn &played) const;

    CsvRows m_rows;
    CsvRow m_row;
    std::vector<qsizetype> m_places; ///< Where the file has each column.
    bool m_atEnd = false;
};

} // namespace sobremesa::monopolio
