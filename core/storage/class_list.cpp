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

constexpr int mostSurnameColumns = 20;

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
    if (columns.size() > 1 + mostSurnameColumns) {
        throw Error(ClassFile::tr("The file has more columns of surnames than the limit of %1.")
                        .arg(mostSurnameColumns));
    }
    return columns;
}

/// With no header, the file must have its cells in one column, which is then given a heading.
void headSingleColumn(QStringList &headings, const CsvRow &row)
{
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        if (row.cells[column].isEmpty() || column == headings.size() - 1)
            continue;
        if (!headings.isEmpty()) {
            throw Error(ClassFile::tr("Line %1 has several columns, but none is headed “name”, "
                                      "“student”, “nombre” or “alumno”.")
                            .arg(row.line));
        }
        headings = QStringList(column, QString()) << "name";
    }
}

/// A table of marks often ends with its sums. Our own export has none, whatever its names.
bool holdsSums(const CsvRow &lastRow, const QStringList &headings, qsizetype nameColumn)
{
    static const QStringList words{"total", "totales", "totals", "promedio", "media", "average"};
    return headings.size() > 1 && !headings.contains("played") &&
           words.contains(lastRow.cell(nameColumn).remove(u':'), Qt::CaseInsensitive);
}

bool isHeaderAgain(const CsvRow &row, const QStringList &headings)
{
    const auto alike = [](const QString &cell, const QString &heading) {
        return cell.compare(heading, Qt::CaseInsensitive) == 0 ||
               (cell.size() <= longestName && cell.toLower() == heading);
    };
    return row.cells.size() > 1 && std::ranges::equal(row.cells, headings, alike);
}

QString nameIn(const CsvRow &row, const QList<qsizetype> &columns, qsizetype width)
{
    try {
        if (!std::all_of(row.cells.begin() + std::min(width, row.cells.size()), row.cells.end(),
                         std::mem_fn(&QString::isEmpty)))
            throw Error(ClassFile::tr("It has more cells than the header."));
        QString name = cleanName(fromCsvText(row.cell(columns.first())));
        for (const qsizetype column : columns.mid(1))
            name += u' ' + row.cell(column);
        return columns.size() > 1 ? cleanName(name) : name;
    } catch (const Error &error) {
        throw Error(ClassFile::tr("Line %1: %2").arg(QString::number(row.line), error.message()));
    }
}

} // namespace

ClassList readClassList(const QByteArray &csv)
{
    Headway unwatched;
    return readClassList(csv, unwatched);
}

ClassList readClassList(const QByteArray &csv, Headway &headway)
{
    const CsvReader reader(csv);
    const auto headed = reader.sheetUnder([](const QString &heading) {
        return nameHeadings().contains(heading) || surnameHeadings().contains(heading);
    });
    auto [headings, rows] = headed ? *headed : reader.sheetWithoutHeader();

    // Once for the table's shape, and once for its names.
    int rowsLeft = 0;
    CsvRow row;
    for (CsvRows ahead = rows; ahead.next(row);) {
        headway.report(ahead.position(), 2 * rows.length());
        if (!headed)
            headSingleColumn(headings, row);
        if (++rowsLeft > mostNamesInList) {
            throw Error(ClassFile::tr("The file has more names than the limit of %L1.")
                            .arg(mostNamesInList));
        }
    }
    if (rowsLeft == 0 && !headed)
        throw Error(ClassFile::tr("The file has no names."));

    const QList<qsizetype> columns = columnsOf(headings);
    ClassList list;
    QHash<QString, int> timesSeen;
    while (rowsLeft-- > 0 && rows.next(row)) {
        headway.report(rows.length() + rows.position(), 2 * rows.length());
        if (isHeaderAgain(row, headings) ||
            (rowsLeft == 0 && holdsSums(row, headings, columns.first())))
            continue;
        const QString name = nameIn(row, columns, headings.size());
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
        QStringList named = repeated.mid(0, mostNamed);
        std::ranges::transform(named, named.begin(), isolated);
        said << ClassFile::tr("%n name(s) repeated in the file, counted once: %1", nullptr,
                              static_cast<int>(repeated.size()))
                    .arg(named.join("; ") + (repeated.size() > mostNamed ? "…" : ""));
    }
    return said;
}

ImportReport importClassList(Database &database, const ClassList &list)
{
    ImportReport report{.repeated = list.repeated};
    database.transaction([&] {
        const int before = database.value("SELECT count(*) FROM players").toInt();
        for (const QString &name : list.names) {
            const Player player =
                players::newcomer(players::newId(), cleanName(name), before + report.added);
            const bool isNew = players::ensurePlayer(database, player) == player.id;
            ++(isNew ? report.added : report.alreadyThere);
        }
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
