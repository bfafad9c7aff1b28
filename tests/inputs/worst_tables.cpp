#include "core/monopolio/ledger_columns.h"
#include "core/storage/class_list.h"
#include "core/text/csv.h"
#include "tests/inputs/worst_files.h"

namespace sobremesa::test {
namespace {

constexpr int tableSize = CsvReader::limitInMiB;

std::function<QByteArray()> table(const QByteArray &head, const QByteArray &piece,
                                  const QByteArray &tail = {})
{
    return [=] { return filled(tableSize, head, piece, tail); };
}

std::function<QByteArray()> fullList(const QByteArray &header, const QByteArray &afterNumber)
{
    return [=] {
        QByteArray csv = header + '\n';
        for (int row = 0; row < mostNamesInList; ++row)
            csv += 'a' + QByteArray::number(row) + afterNumber + '\n';
        return csv;
    };
}

/// A correct one, of these columns, with each number written by `write`.
std::function<QByteArray()> ledgerOf(const QList<int> &columns, QByteArray (*write)(qint64))
{
    return [=] {
        const auto line = [&](const auto &cellOf) {
            QByteArray cells;
            for (const int column : columns)
                cells += cellOf(column) + QByteArray(column == columns.last() ? "\n" : ",");
            return cells;
        };
        QByteArray csv;
        QByteArray next = line([](int column) { return monopolio::ledgerColumns[column]; });
        const auto note = [&](const monopolio::Turn &turn) {
            next = line([&](int column) { return write(monopolio::ledgerValues(turn)[column]); });
        };
        for (auto state = monopolio::start(endlessGame, 1);
             csv.size() + next.size() <= tableSize << 20; roll(state, Overloaded{note, NoEvents{}}))
            csv += next;
        return csv;
    };
}

QList<WorstFile> worstClassLists()
{
    constexpr Parser list = Parser::ClassList;
    // In the order that takes normalising longest to put right.
    const auto marks = [](int each) {
        return QByteArray("\u0301").repeated(each) + QByteArray("\u0323").repeated(each);
    };
    const QByteArray widest = QByteArray(",a").repeated(CsvRows::mostColumns - 1) + '\n';
    return {
        {list, "very short rows", "limit of 20", table("name\n", "a\n")},
        {list, "very short rows, no header", "limit of 20", table("", "a\n")},
        {list, "empty lines", "1 names", table("", "\r\n", "name\r\nAna")},
        {list, "rows of empty cells", "1 names", table("name,b\n", ",\n", "Ana,1")},
        {list, "rows of empty quotes", "1 names", table("", "\"\"\n", "Ana")},
        {list, "rows of a tab", "1 names", table("", "\t\n", "Ana")},
        {list, "200,000 columns", "Line 1 has more columns",
         [] { return "name" + QByteArray(",a").repeated(200'000) + "\nAna\n"; }},
        {list, "one row of commas", "Line 2 has more columns", table("name,b\n", ",")},
        {list, "the widest rows", "1 names", table("name" + widest, "Ana" + widest)},
        {list, "wide and narrow rows", "1 names", table("name" + widest, "Ana\nAna" + widest)},
        {list, "wide under every separator", "several columns",
         table("", QByteArray("a,b;c\t").repeated(16'000) + '\n')},
        {list, "10,000 surnames", "columns of surnames",
         fullList("name" + QByteArray(",surname").repeated(10'000), "")},
        {list, "one huge cell", "80 characters", table("name,b\n", "a", ",1")},
        {list, "a huge cell beside a name", "1 names", table("name,b\nAna,", "İ")},
        {list, "a huge heading", "1 names", table("name,", "İ", "\nAna,1")},
        {list, "a huge last row", "80 characters", table("name,b\nAna,1\n", ":İ", ",1")},
        {list, "doubled quotes", "1 names", table("name,b\nAna,\"", "\"\"", "\"")},
        {list, "quoted pieces", "80 characters", table("", "a\"b\"")},
        {list, "a quote never closed", "never closed", table("name\n\"", "a\n")},
        {list, "spaces after a comma", "several columns", table("a,", " ", "1")},
        {list, "commas inside one cell", "more columns", table("", "a, ", "b")},
        {list, "spaces after sep=", "no names", table("sep=;", " ")},
        {list, "byte order marks", "1 names", table("A", "\uFEFF", "na")},
        {list, "a flood of marks", "80 characters", [=] { return "name\na" + marks(4'000'000); }},
        {list, "marks in every heading", "several columns",
         table("", ('a' + marks(49) + ',').repeated(1600) + '\n')},
        {list, "marks in every name", "20000 names",
         fullList("name,surname", (marks(6) + 'x').repeated(5) + ",y")},
        {list, "invisibles in every name", "20000 names",
         fullList("name", QByteArray(820, '\xAD'))},
    };
}

QList<WorstFile> worstWorkbooks()
{
    constexpr Parser book = Parser::Workbook;
    const auto packed = [](int mebibytes, const QByteArray &head, const QByteArray &piece,
                           const QByteArray &tail) {
        return [=] { return workbookAround(filled(mebibytes, head, piece, tail)); };
    };
    QByteArray attributes;
    for (int number = 0; number < 99; ++number)
        attributes += " a" + QByteArray::number(number) + "=''";
    const QByteArray named = "<table-cell number-columns-repeated='9999'><p>Ana</p></table-cell>";
    return {
        {book, "a zip bomb", "limit of 32 MiB", packed(100, "<d>", " ", "</d>")},
        {book, "millions of tags", "more tags", packed(31, "<d>", "<a/>", "</d>")},
        {book, "tags never closed", "damaged", packed(4, "<d>", "<a>", "")},
        {book, "the most attributes", "no names",
         packed(9, "<d>", "<table-row" + attributes + "/>", "</d>")},
        {book, "millions of attributes", "more tags or attributes",
         packed(31, "<d>", "<table-row" + attributes + "/>", "</d>")},
        {book, "one endless tag", "damaged", packed(31, "<d", attributes, "/>")},
        {book, "entities", "damaged",
         packed(1, "<!DOCTYPE d [<!ENTITY a 'aaaa'>]><d>", "&a;", "</d>")},
        {book, "a name repeated without end", "limit of",
         [=] {
             return workbookAround("<table><table-row number-rows-repeated='999999999999'>" +
                                   named + "</table-row></table>");
         }},
        {book, "one huge cell", "80 characters",
         packed(31, "<table><table-row><table-cell><p>", "a",
                "</p></table-cell></table-row></table>")},
        {book, "shared strings", "no names",
         packed(8, "<sheetData>", "<si><t>Ana Ruiz</t></si>", "</sheetData>")},
    };
}

QList<WorstFile> worstLedgers()
{
    constexpr Parser ledger = Parser::Ledger;
    const QByteArray header = "die1,die2,rent_die,payee\n";
    const QList<int> fewest{2, 3, 7, 8};
    const QList<int> all{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
    const auto plain = [](qint64 value) { return QByteArray::number(value); };
    const auto shortest = [](qint64 value) {
        return value == 0 ? QByteArray() : QByteArray::number(value);
    };
    const auto scientific = [](qint64 value) { return QByteArray::number(value).append("e0"); };
    const auto money = [](qint64 value) { return QByteArray::number(value).append(".0"); };
    return {
        {ledger, "every column", " turns", ledgerOf(all, plain)},
        {ledger, "the shortest turns", " turns", ledgerOf(fewest, shortest)},
        {ledger, "scientific numbers", " turns", ledgerOf(fewest, scientific)},
        {ledger, "numbers with cents", " turns", ledgerOf(fewest, money)},
        {ledger, "very short remarks", "has no turns", table(header, "a\n")},
        {ledger, "200,000 columns", "Line 1 has more columns",
         [=] { return QByteArray("a,").repeated(200'000) + header; }},
        {ledger, "a huge padded number", "column die2", table(header + "1,", "$ ", "7")},
        {ledger, "a huge grouped number", "not a whole number",
         table(header + "1,1,1,1", ".000", "x")},
    };
}

} // namespace

QList<WorstFile> worstTables()
{
    return worstClassLists() + worstWorkbooks() + worstLedgers();
}

} // namespace sobremesa::test
