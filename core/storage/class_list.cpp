#include "core/storage/class_list.h"

#include "core/storage/players.h"
#include "core/storage/standings.h"
#include "core/text/csv.h"
#include "core/text/names.h"

#include <QHash>
#include <QLocale>
#include <QSet>

namespace sobremesa {
namespace {

struct ClassFile {
    Q_DECLARE_TR_FUNCTIONS(ClassFile)
};

/// Where a file has several of these, the first is the name.
const QStringList &nameHeadings()
{
    static const QStringList headings{"name",       "nombre",          "nombres",   "nombre(s)",
                                      "first name", "nombre completo", "full name", "student name",
                                      "alumno",     "alumna",          "alumno/a",  "estudiante",
                                      "student"};
    return headings;
}

/// In the order in which they are appended.
const QStringList &surnameHeadings()
{
    static const QStringList headings{"apellido",         "apellidos",        "apellido(s)",
                                      "primer apellido",  "apellido paterno", "apellido 1",
                                      "segundo apellido", "apellido materno", "apellido 2",
                                      "surname",          "last name"};
    return headings;
}

/// The name's column, then the surnames'.
QList<qsizetype> columnsOf(const QStringList &headings)
{
    QList<qsizetype> columns;
    for (const QString &known : nameHeadings()) {
        if (columns.isEmpty() && headings.contains(known))
            columns.append(headings.indexOf(known));
    }
    if (columns.isEmpty())
        throw Error(ClassFile::tr("No column is headed “name”, “student”, “nombre” or “alumno”."));
    for (const QString &known : surnameHeadings()) {
        for (qsizetype column = 0; column < headings.size(); ++column) {
            if (headings[column] == known)
                columns.append(column);
        }
    }
    return columns;
}

/// With no header, the file must have its cells in one column.
CsvTable asSingleColumn(const CsvReader &reader)
{
    CsvTable table{.rows = reader.rowsWithoutHeader()};
    for (const CsvRow &row : table.rows) {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (row.cells[column].isEmpty() || table.headings.value(column) == "name")
                continue;
            if (!table.headings.isEmpty()) {
                throw Error(ClassFile::tr("Line %1 has several columns, but none is headed “name”, "
                                          "“student”, “nombre” or “alumno”.")
                                .arg(row.line));
            }
            table.headings = QStringList(column, QString()) << "name";
        }
    }
    return table;
}

/// A table of marks often ends with its sums. Our own export has none, whatever its names.
bool endsWithSums(const CsvTable &table, qsizetype nameColumn)
{
    static const QStringList words{"total", "totales", "totals", "promedio", "media", "average"};
    return table.headings.size() > 1 && !table.headings.contains("played") && !table.rows.empty() &&
           words.contains(table.rows.back().cell(nameColumn).toLower().remove(u':'));
}

QString nameIn(const CsvRow &row, const QList<qsizetype> &columns, qsizetype width)
{
    try {
        if (!row.cells.mid(width).join(QString()).isEmpty())
            throw Error(ClassFile::tr("It has more cells than the header."));
        QString name = cleanName(fromCsvText(row.cell(columns.first())));
        for (const qsizetype column : columns.mid(1))
            name += u' ' + row.cell(column);
        return cleanName(name);
    } catch (const Error &error) {
        throw Error(ClassFile::tr("Line %1: %2").arg(QString::number(row.line), error.message()));
    }
}

} // namespace

ClassList readClassList(const QByteArray &csv)
{
    const CsvReader reader(csv);
    const auto headed = reader.tableUnder([](const QString &heading) {
        return nameHeadings().contains(heading) || surnameHeadings().contains(heading);
    });
    CsvTable table = headed ? *headed : asSingleColumn(reader);
    if (table.rows.empty() && !headed)
        throw Error(ClassFile::tr("The file has no names."));
    if (table.rows.size() > mostNamesInList)
        throw Error(
            ClassFile::tr("The file has more names than the limit of %L1.").arg(mostNamesInList));

    const QList<qsizetype> columns = columnsOf(table.headings);
    if (endsWithSums(table, columns.first()))
        table.rows.pop_back();
    ClassList list;
    QHash<QString, int> timesSeen;
    for (const CsvRow &row : table.rows) {
        const bool isHeaderAgain =
            row.cells.size() > 1 && row.cells.join(u',').toLower() == table.headings.join(u',');
        if (isHeaderAgain)
            continue;
        const QString name = nameIn(row, columns, table.headings.size());
        const int times = ++timesSeen[nameKey(name)];
        if (times <= 2)
            (times == 1 ? list.names : list.repeated).append(name);
    }
    return list;
}

QStringList ImportReport::sentences() const
{
    constexpr int mostNamed = 10;
    QStringList said{ClassFile::tr("%n player(s) added.", nullptr, added),
                     ClassFile::tr("%n already in the roster.", nullptr, alreadyThere)};
    if (!repeated.isEmpty()) {
        said << ClassFile::tr("%n name(s) repeated in the file, counted once: %1", nullptr,
                              static_cast<int>(repeated.size()))
                    .arg(repeated.mid(0, mostNamed).join("; ") +
                         (repeated.size() > mostNamed ? "…" : ""));
    }
    return said;
}

ImportReport importClassList(Database &database, const ClassList &list)
{
    ImportReport report{.repeated = list.repeated};
    database.transaction([&] {
        for (const QString &name : list.names)
            ++(players::add(database, name).isNew ? report.added : report.alreadyThere);
    });
    return report;
}

QByteArray exportRoster(Database &database, const QStringList &games)
{
    // Spreadsheets expect semicolons wherever the comma is the decimal mark.
    const QChar separator = QLocale::system().decimalPoint() == u"," ? u';' : u',';
    // Headings are keys, never translated, so that a formula or a script can rely on them.
    QStringList headings{"name", "played", "won"};
    for (const QString &game : games)
        headings << game + "_played" << game + "_won";

    QHash<PlayerId, QList<int>> totals;
    for (const standings::Standing &standing : standings::all(database)) {
        QList<int> &counts = totals[standing.player.id];
        counts.resize(headings.size() - 1);
        for (const qsizetype pair : QSet<qsizetype>{0, games.indexOf(standing.game) + 1}) {
            counts[2 * pair] += standing.played + standing.markedPlayed;
            counts[2 * pair + 1] += standing.won + standing.markedWon;
        }
    }
    QString text = QChar(QChar::ByteOrderMark) + csvLine(headings, separator);
    for (const Player &player : players::all(database)) {
        QStringList cells{csvText(player.name)};
        for (const int count : totals.value(player.id, QList<int>(headings.size() - 1)))
            cells << QString::number(count);
        text += csvLine(cells, separator);
    }
    return text.toUtf8();
}

} // namespace sobremesa
