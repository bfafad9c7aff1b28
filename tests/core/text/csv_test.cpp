#include "core/text/csv.h"
#include "tests/support/suite.h"

namespace sobremesa::test {

class CsvTest : public QObject
{
    Q_OBJECT

    static CsvTable tableOf(const QByteArray &csv)
    {
        const auto isKnown = [](const QString &heading) { return heading == "año"; };
        return CsvReader(csv).tableUnder(isKnown).value_or(CsvTable{});
    }

private slots:
    void aRowKeepsNothingOfTheOneBefore()
    {
        const CsvTable table = tableOf("Title\nAN\u0303O;b\n\"1\n\"\"\" x ;2;3\n ;\n\n4\n;5");
        QCOMPARE(table.headings, QStringList({"año", "b"}));
        QCOMPARE(table.rows.size(), 3U);
        QCOMPARE(table.rows[0].cells, QStringList({"1\n\" x", "2", "3"}));
        QCOMPARE(table.rows[1].cells, QStringList{"4"});
        QCOMPARE(table.rows[1].line, 7);
        QCOMPARE(table.rows[2].cells, QStringList({"", "5"}));
    }

    void aTableMayBeAsWideAsASpreadsheet()
    {
        const QByteArray header = QByteArray("x,").repeated(CsvRows::mostColumns - 1) + "año";
        QCOMPARE(tableOf(header).headings.indexOf("año"), CsvRows::mostColumns - 1);
        VERIFY_CONTAINS(errorOf([&] { tableOf("\n" + header + ','); }), "Line 2 has more columns");
    }
};

SOBREMESA_SUITE(CsvTest)

} // namespace sobremesa::test

#include "csv_test.moc"
