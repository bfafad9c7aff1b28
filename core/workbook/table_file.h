#pragma once

#include <QLocale>
#include <QVariantList>

namespace sobremesa {

/// Headings, and then rows. A cell is text, an integer, a double, a QDateTime or nothing.
using TableRows = QList<QVariantList>;

/// With the separators that a spreadsheet expects in that locale. No text is run as a formula.
QByteArray tableAsCsv(const TableRows &rows, const QLocale &locale = QLocale::system());

/// Each cell has its type, so it opens the same in any language. Throws Error.
QByteArray tableAsXlsx(const TableRows &rows);

/// Whichever of those the file's name asks for.
QByteArray tableForFile(const TableRows &rows, const QString &path);

} // namespace sobremesa
