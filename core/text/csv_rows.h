#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace sobremesa {

struct CsvRow {
    int line = 0; ///< Where the row begins in the file, from 1.
    QStringList cells;

    /// Spreadsheets leave out the empty cells at the end of a row.
    [[nodiscard]] QString cell(qsizetype column) const { return cells.value(column); }
};

/// A place in a table's text, from which rows are taken one at a time, so that their number costs
/// no memory. Cells are trimmed, and empty rows left out.
class CsvRows
{
    Q_DECLARE_TR_FUNCTIONS(CsvReader)

public:
    /// As many as a spreadsheet has.
    static constexpr int mostColumns = 16'384;

    enum class Found : std::uint8_t { Row, End, OpenQuote, TooManyColumns };

    CsvRows() = default;
    CsvRows(QString text, QChar separator, int firstLine);

    /// Overwrites the row, whose memory it uses again. False at the end. Throws Error.
    bool next(CsvRow &row);
    /// The same, for a separator that is only a guess: it throws nothing.
    Found tryNext(CsvRow &row);

    /// Passes over the rows that begin on or before that line. Throws Error.
    void skipThrough(int line);

    /// Both in characters, for progress.
    [[nodiscard]] qsizetype position() const { return m_position; }
    [[nodiscard]] qsizetype length() const { return m_text.size(); }

private:
    Found takeRow(CsvRow &row);
    /// False, if a quote is never closed.
    bool takeCell(QString &cell);
    bool takeQuoted(QString &cell);

    QString m_text;
    QChar m_separator;
    qsizetype m_position = 0;
    int m_line = 1;
    bool m_rowEnded = false;
};

} // namespace sobremesa
