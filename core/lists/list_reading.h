#pragma once

#include "core/lists/header.h"

#include <QHash>

namespace sobremesa {

/// What someone has said about a table, where it is not left to be worked out.
struct ListChoices {
    QList<int> columns;           ///< From 0, in the order in which they are joined.
    std::optional<int> headerRow; ///< Needed only for headings that are not known.
    QHash<int, bool> rows;        ///< By index: whether it is taken.
};

/// One table of a class list, and what becomes of each of its rows.
class ListReading
{
    Q_DECLARE_TR_FUNCTIONS(ListReading)

public:
    enum class Fate : std::uint8_t {
        Taken,
        Title,
        Heading,
        Summary,
        Spare, ///< It has a number, and nothing else.
        Repeated,
        LeftOut, ///< By choice.
        Faulty,  ///< It may be someone's, but has no name that can be used.
    };
    struct Row {
        Fate fate = Fate::Taken;
        QString name; ///< Clean. Empty if the row has none.
        QString fault;
        bool isBlank = false; ///< Its columns of names are empty.
    };

    /// Throws Error.
    explicit ListReading(const Worksheet &sheet, const ListChoices &choices = {});

    /// Why the row is skipped, in a few words.
    static QString whySkipped(const Row &row);

    [[nodiscard]] QStringList names(Fate fate = Fate::Taken) const;
    /// Such as "2 “Nombre”", or for a column with no heading, its first cell.
    [[nodiscard]] QString titleOf(int column) const;
    [[nodiscard]] int width() const { return static_cast<int>(m_titles.size()); }

    Header header;
    QList<int> columns;
    /// Other columns might be the names, or none seems to be.
    bool isDoubtful = false;
    QList<Row> rows; ///< One for each of the table's.

private:
    [[nodiscard]] Row judge(const Worksheet &sheet, int index) const;
    [[nodiscard]] bool isHeaderAgain(const CsvRow &row) const;
    [[nodiscard]] bool isSpare(const CsvRow &row) const;
    void dropNumbering();
    void applyChoices(const ListChoices &choices);

    QStringList m_titles;
    bool m_isOwnExport = false; ///< Every row of it is a player, whatever their name.
};

} // namespace sobremesa
