#pragma once

#include "core/monopolio/checker/columns.h"
#include "core/monopolio/checker/ledger_table.h"

#include <array>
#include <deque>
#include <limits>

namespace sobremesa::monopolio::checker {

/// What was read of a ledger, and what was not. Headings are as the file has them.
struct Coverage {
    static constexpr qsizetype mostLinesNamed = 5;

    QStringList checked;
    QStringList ignored;
    bool hasResults = false;
    /// Rows that hold numbers but are no turn, such as the opening balances; and the first few.
    qint64 rowsSkipped = 0;
    QList<int> linesSkipped;
    QString sheet;
};

/// Someone's ledger, a turn at a time, as numbers. Throws Error for a file that is no ledger.
class LedgerReader
{
    Q_DECLARE_TR_FUNCTIONS(LedgerReader)

public:
    /// In place of a cell that is no whole number.
    static constexpr qint64 unreadable = std::numeric_limits<qint64>::min();

    /// At its first turn.
    LedgerReader(const QByteArray &bytes, Headway &headway);

    [[nodiscard]] bool atEnd() const { return m_atEnd; }
    void advance();

    /// Those that are checked, in their own order.
    [[nodiscard]] const std::vector<Column> &columns() const { return m_columns; }
    [[nodiscard]] bool has(Column column) const { return placeOf(column) != absent; }
    [[nodiscard]] QString heading(Column column) const;
    /// Whether its columns tell who was paid how much, so that the balances can be followed.
    [[nodiscard]] bool tellsTheMoney() const { return m_tellsTheMoney; }
    [[nodiscard]] Coverage coverage() const;
    [[nodiscard]] qint64 permilleRead() const { return m_table.permilleRead(); }

    // Of the turn in hand.
    [[nodiscard]] int line() const { return m_row.line; }
    [[nodiscard]] QString cell(Column column) const { return m_row.cell(placeOf(column)); }
    /// 0 for a blank, and for a column that it does not have.
    [[nodiscard]] qint64 value(Column column) const { return m_values[static_cast<int>(column)]; }

private:
    static constexpr qsizetype absent = -1;

    [[nodiscard]] qsizetype placeOf(Column column) const
    {
        return m_places[static_cast<int>(column)];
    }
    void place(Column column, qsizetype where);
    void placeDice();
    void placeOthers();
    void settleMoney();
    void learnNames();

    bool nextTurn(CsvRow &row);
    void readFirstRound();
    [[nodiscard]] bool holdsDice(const CsvRow &row) const;
    [[nodiscard]] bool holdsResults(const CsvRow &row) const;
    void noteUnheaded();
    [[nodiscard]] qint64 read(Column column) const;

    LedgerTable m_table;
    QList<std::optional<Column>> m_headed; ///< Of each place in a row.
    std::array<qsizetype, columnCount> m_places{};
    std::vector<Column> m_columns;
    std::deque<CsvRow> m_ahead;
    QStringList m_names;        ///< Of the players, if the file has names in place of numbers.
    std::vector<bool> m_isUsed; ///< Of each place in a row: whether any turn has something there.
    Coverage m_skipped;
    CsvRow m_row;
    std::array<qint64, columnCount> m_values{};
    bool m_tellsTheMoney = false;
    bool m_atEnd = false;
};

} // namespace sobremesa::monopolio::checker
