#pragma once

#include <QVariantList>

#include <functional>
#include <optional>

namespace sobremesa {

/// An entry of a table or an index, as a page holds it: with no word of which.
struct LooseRow {
    std::optional<qint64> rowId; ///< None in an index or a table WITHOUT ROWID.
    QVariantList columns;        ///< One whose bytes cannot be reached is null.
};

/// Every row on every page of a SQLite file that is not certainly free. It needs no header, schema
/// or page above, any of which may be what is damaged; SQLite's own recovery does the same, but is
/// not in its library. The layout is that of sqlite.org/fileformat2.html.
/// Throws StorageError if the disk fails.
void readLooseRows(const QString &path, const std::function<void(const LooseRow &)> &take);

} // namespace sobremesa
