#include "core/storage/class_list.h"

#include "core/lists/list_file.h"
#include "core/lists/list_reading.h"
#include "core/storage/groups.h"
#include "core/storage/players.h"
#include "core/storage/standings.h"
#include "core/text/names.h"
#include "core/workbook/table_file.h"

#include <QHash>
#include <QSet>

namespace sobremesa {
namespace {

struct ClassFile {
    Q_DECLARE_TR_FUNCTIONS(ClassFile)
};

using Fate = ListReading::Fate;

QString firstFew(const QStringList &items)
{
    constexpr int few = 12;
    return items.mid(0, few).join(", ") + (items.size() > few ? "…" : "");
}

const Worksheet &sheetOf(const ListFile &file, const QString &wanted)
{
    QStringList titles;
    QList<const Worksheet *> fitting;
    for (const Worksheet &sheet : file.sheets) {
        const QString number = QString::number(titles.size() + 1);
        titles << ListReading::tr("%1 “%2”").arg(number, sheet.name);
        if (wanted.isEmpty() ? file.sheets.size() == 1 || Header::find(sheet).exists()
                             : nameKey(sheet.name) == nameKey(excerpt(wanted)))
            fitting << &sheet;
    }
    if (const int number = wanted.toInt();
        fitting.isEmpty() && number >= 1 && number <= titles.size())
        return file.sheets[number - 1];
    if (fitting.size() != 1)
        throw Error(ClassFile::tr("Say which sheet has the names, with --sheet: %1.")
                        .arg(firstFew(titles)));
    return *fitting.first();
}

QString columnsOf(const ListReading &reading)
{
    QStringList titles;
    for (int column = 0; column < reading.width(); ++column)
        titles << reading.titleOf(column);
    return firstFew(titles);
}

ListChoices choicesFor(const Worksheet &sheet, const QStringList &wanted)
{
    ListChoices choices;
    if (wanted.isEmpty())
        return choices;
    const ListReading usual(sheet, {.columns = {0}});
    for (const QString &text : wanted) {
        const auto isWanted = [key = searchKey(text)](const QString &cell) {
            return cell.size() <= longestName && searchKey(cell) == key;
        };
        const auto hasIt = [&](const CsvRow &row) {
            return std::ranges::any_of(row.cells, isWanted);
        };
        bool isNumber = false;
        qsizetype column = text.toInt(&isNumber) - 1;
        if (!isNumber) {
            QStringList headings =
                choices.headerRow ? sheet.rows[*choices.headerRow].cells : usual.header.headings;
            const auto row = std::ranges::find_if(sheet.rows, hasIt);
            if (std::ranges::none_of(headings, isWanted) && !choices.headerRow &&
                row != sheet.rows.end()) {
                choices.headerRow = static_cast<int>(row - sheet.rows.begin());
                headings = row->cells;
            }
            column = std::ranges::count_if(headings, isWanted) == 1
                         ? std::ranges::find_if(headings, isWanted) - headings.begin()
                         : -1;
        }
        if (column < 0 || column >= usual.width())
            throw Error(ClassFile::tr("In --name-columns, “%1” is not one of the columns: %2.")
                            .arg(excerpt(text), columnsOf(usual)));
        choices.columns << static_cast<int>(column);
    }
    return choices;
}

} // namespace

ClassList readClassList(const QByteArray &csv)
{
    Headway unwatched;
    return readClassList(csv, unwatched);
}

ClassList readClassList(const QByteArray &csv, Headway &headway)
{
    return readClassList(csv, {}, headway);
}

ClassList readClassList(const QByteArray &bytes, const ListOptions &options, Headway &headway)
{
    const ListFile file = ListFile::open(bytes, options.encoding, headway);
    if (file.isEncodingDoubtful)
        throw Error(ClassFile::tr(
            "Its accents could be read in more than one way. Say which, with --encoding: windows, mac or dos."));
    const Worksheet &sheet = sheetOf(file, options.sheet);
    headway.report(0, 0);
    const ListReading reading(sheet, choicesFor(sheet, options.columns));
    if (reading.isDoubtful) {
        throw Error(
            ClassFile::tr(
                "Line %1 has several columns, and it is not clear which have the names. Say so with --name-columns: %2.")
                .arg(QString::number(sheet.rows[reading.header.firstRow].line),
                     columnsOf(reading)));
    }
    ClassList list{reading.names()};
    QSet<QString> repeated;
    for (int index = 0; index < reading.rows.size(); ++index) {
        const ListReading::Row &row = reading.rows[index];
        const int line = sheet.rows[index].line;
        // Where two lists stand side by side, the one that was chosen may be the shorter.
        if (row.fate == Fate::Faulty && (options.columns.isEmpty() || !row.isBlank))
            throw Error(ClassFile::tr("Line %1: %2").arg(QString::number(line), row.fault));
        if (row.fate == Fate::Repeated && !repeated.contains(nameKey(row.name))) {
            repeated.insert(nameKey(row.name));
            list.repeated << row.name;
        }
        if (row.fate == Fate::Title || row.fate == Fate::Summary || row.fate == Fate::Faulty)
            list.skipped.append({line, ListReading::whySkipped(row)});
    }
    if (list.names.size() + reading.names(Fate::Repeated).size() > mostNamesInList)
        throw Error(
            ClassFile::tr("The file has more names than the limit of %L1.").arg(mostNamesInList));
    return list;
}

ImportReport ImportReport::of(const QList<Enrolment> &plan, const ClassList &list)
{
    const auto added = static_cast<int>(std::ranges::count_if(plan, &Enrolment::isNew));
    return {added, static_cast<int>(plan.size()) - added, list.repeated};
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

QList<Enrolment> enrol(Database &database, const QStringList &names, const QString &group)
{
    QStringList clean;
    std::ranges::transform(names, std::back_inserter(clean), cleanName);
    QList<Enrolment> plan;
    database.transaction([&] {
        const QString name =
            group.isEmpty() ? group : groups::nameToUse(groups::all(database), group);
        if (!name.isEmpty())
            groups::put(database, {name});
        plan = Enrolment::plan(players::unsorted(database), clean, {name});
        for (Enrolment &one : plan) {
            if (one.kind != Enrolment::Kind::There &&
                groups::place(database, one.player) != one.player.id)
                one.kind = Enrolment::Kind::There;
        }
    });
    return plan;
}

ImportReport importClassList(Database &database, const ClassList &list)
{
    return ImportReport::of(enrol(database, list.names, {}), list);
}

QByteArray exportRoster(Database &database, const QStringList &games)
{
    return exportRoster(database, games, {});
}

QByteArray exportRoster(Database &database, const QStringList &games, const QString &group)
{
    // Headings are keys, never translated, so that a formula or a script can rely on them.
    QVariantList headings{"name", "played", "won"};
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
    TableRows rows{headings};
    for (const Player &player : players::all(database)) {
        if (!group.isEmpty() && !player.groups.contains(group))
            continue;
        QVariantList &row = rows.emplace_back(QVariantList{player.name});
        for (const int count : totals.value(player.id, QList<int>(headings.size() - 1)))
            row << count;
    }
    return tableAsCsv(rows);
}

} // namespace sobremesa
