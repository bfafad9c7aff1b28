#include "core/storage/class_list.h"
#include "core/text/files.h"
#include "core/workbook/table_file.h"
#include "core/workbook/workbook.h"
#include "core/workbook/zip_file.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace sobremesa::test {

class WorkbookTest : public QObject
{
    Q_OBJECT

    static QString cellsIn(const QByteArray &bytes)
    {
        Headway unwatched;
        QStringList lines;
        for (const Worksheet &sheet : readWorkbook(bytes, unwatched)) {
            for (const CsvRow &row : sheet.rows)
                lines << QString::number(row.line) + u':' + row.cells.join(u'|');
        }
        return lines.join(u'\n');
    }

private slots:
    /// Each has two classes and a hidden sheet, a comment, a formula and a name in two fonts.
    void whatLibreOfficeSavesIsRead()
    {
        for (const char *name : {"lists/classes.xlsx", "lists/classes.ods"}) {
            const QByteArray bytes = readFile(sample(name), 1);
            VERIFY_CONTAINS(errorOf([&] { readClassList(bytes); }), "--sheet: 1 “3º A”, 2 “3º B”.");
            Headway unwatched;
            QCOMPARE(readClassList(bytes, {.sheet = "3º a"}, unwatched).names,
                     (QStringList{"Begoña Muñoz Ávila", "José Ángel Pérez Pérez"}));
            QCOMPARE(readClassList(bytes, {.sheet = "2"}, unwatched).names,
                     QStringList{"Max Ríos"});
        }
    }

    void textStaysTextAndNumbersNumbers()
    {
        const TableRows rows{{"name", "n", "mean", "date"},
                             {"=1+1", 20'074, 2.5, QDateTime(QDate(2026, 3, 5), QTime(18, 0))},
                             {"<b>&\"Ñ\"; _x0041_ %2", {}, {}, "007"}};
        QCOMPARE(
            cellsIn(tableAsXlsx(rows)),
            "1:name|n|mean|date\n2:=1+1|20074|2.5|46086.75000000\n3:<b>&\"Ñ\"; _x0041_ %2|||007");
        QVERIFY(!ZipFile(tableAsXlsx(rows)).read("xl/worksheets/sheet1.xml").contains("<f>"));
        QVERIFY(tableAsCsv(rows, QLocale("es_ES"))
                    .contains("\n'=1+1;20074;\"2,50\";2026-03-05 18:00:00\r"));
        QVERIFY(tableAsCsv(rows, QLocale("es_MX"))
                    .contains("\n'=1+1,20074,2.50,2026-03-05 18:00:00\r"));
    }

    void repeatedRowsAndCellsAreUnfolded()
    {
        QCOMPARE(
            cellsIn(ZipFile::pack(
                {{"content.xml",
                  "<d><table><table-row number-rows-repeated='1000000'><table-cell/></table-row>"
                  "<table-row number-rows-repeated='2'><covered-table-cell number-columns-repeated='2'/>"
                  "<table-cell number-columns-repeated='2'><p>a<s/>b</p></table-cell>"
                  "<table-cell number-columns-repeated='16000'/></table-row></table></d>"}})),
            "1000001:||a b|a b\n1000002:||a b|a b");
    }

    void mutationsNeverCrashTheReaders()
    {
        Random random(5);
        ZipFile ods(readFile(sample("lists/classes.ods"), 1));
        const QByteArray content = ods.read("content.xml");
        const QByteArray xlsx = readFile(sample("lists/classes.xlsx"), 1);
        int read = 0;
        for (int round = 0; round < 600; ++round) {
            const QByteArray bytes =
                round % 2 == 0 ? mutated(xlsx, random)
                               : ZipFile::pack({{"content.xml", mutated(content, random)}});
            read += errorOf([&] { cellsIn(bytes); }).isEmpty() ? 1 : 0;
        }
        QVERIFY(read > 50 && read < 550);
    }
};

SOBREMESA_SUITE(WorkbookTest)

} // namespace sobremesa::test

#include "workbook_test.moc"
