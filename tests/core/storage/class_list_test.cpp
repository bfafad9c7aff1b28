#include "core/storage/class_list.h"
#include "core/storage/matches.h"
#include "core/storage/players.h"
#include "core/storage/schema.h"
#include "core/text/names.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace sobremesa::test {
namespace {

QByteArray encoded(const QString &text, QStringEncoder::Encoding encoding, bool marked)
{
    return QStringEncoder(encoding,
                          marked ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default)
        .encode(text);
}

} // namespace

class ClassListTest : public QObject
{
    Q_OBJECT

private slots:
    void readsWhatSpreadsheetsSave_data()
    {
        QTest::addColumn<QByteArray>("csv");
        const QString plain = "nombre,apellido\nMaría,Peña\nMaría,O'Brien\n";
        const auto row = [](const char *name, const QString &text) {
            QTest::newRow(name) << text.toUtf8();
        };
        row("comma", plain);
        row("semicolon", QString(plain).replace(u',', u';'));
        row("tab", QString(plain).replace(u',', u'\t'));
        row("CRLF", QString(plain).replace("\n", "\r\n"));
        row("CR", QString(plain).replace(u'\n', u'\r'));
        row("no last line end", plain.trimmed());
        row("sep line", "sep=|\n" + QString(plain).replace(u',', u'|'));
        row("quotes", "\"Nombre\",\"Apellido\"\n\"María\",\"Peña\"\n\"María\",\"O'Brien\"\n");
        row("empty rows", "\n,\nnombre,apellido\n\nMaría,Peña\n,\nMaría,O'Brien\n,\n");
        row("title", "Lista de 3.º B, curso 2026\n\n" + plain);
        row("case and more columns",
            "N.º;APELLIDOS; Alumna ;Nota\n1;Peña;María;9,5\n2;O'Brien;María;\"a;\nb\"\n");
        row("sums", "nombre,apellido,nota\nMaría,Peña,9\nMaría,O'Brien,8\nTotal,,17\n");
        row("two surnames",
            "Segundo apellido,Primer apellido,Estudiante\n,Peña,María\nO'Brien,,María\n");
        row("English", "Last Name,Student\nPeña,María\nO'Brien,María\n");
        row("single column", "Name\nMaría Peña\nMaría O'Brien\n");
        row("no header", "María Peña\nMaría O'Brien\n");
        row("decomposed", plain.normalized(QString::NormalizationForm_D));
        QTest::newRow("UTF-8 BOM") << encoded(plain, QStringEncoder::Utf8, true);
        QTest::newRow("UTF-16 LE") << encoded(plain, QStringEncoder::Utf16LE, true);
        QTest::newRow("UTF-16 BE") << encoded(plain, QStringEncoder::Utf16BE, true);
        QTest::newRow("UTF-16 unmarked") << encoded(plain, QStringEncoder::Utf16LE, false);
        QTest::newRow("Windows-1252") << plain.toLatin1();
    }
    void readsWhatSpreadsheetsSave()
    {
        QFETCH(QByteArray, csv);
        QCOMPARE(readClassList(csv).names, (QStringList{"María Peña", "María O'Brien"}));
    }

    void aCommaInsideASingleColumnIsPartOfTheName()
    {
        const QStringList names{"García, Ana", "Ruiz, Luis"};
        QCOMPARE(readClassList("García, Ana\nRuiz, Luis\n").names, names);
        QCOMPARE(readClassList("alumno\n\"García, Ana\"\n\"Ruiz, Luis\"\n").names, names);
    }

    void aBadFileNamesItsCause_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("cause");
        QTest::newRow("xlsx") << QByteArray("PK\3\4\24") << "is damaged";
        QTest::newRow("xls") << QByteArray("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1") << "Save it as CSV";
        QTest::newRow("empty") << QByteArray("\n\n") << "no names";
        QTest::newRow("no name column") << QByteArray("Ana,Ruiz\nLuis,Sol\n") << "Line 1";
        QTest::newRow("no name") << QByteArray("name,mark\nAna,1\n\n,2\n") << "Line 4";
        QTest::newRow("long name") << "name\nAna\n" + QByteArray(81, 'x') << "Line 3";
        QTest::newRow("open quote") << QByteArray("name,x\nAna,1\n\"Luis,2\n") << "Line 3";
        QTest::newRow("too many") << "name\n" + QByteArray("a\n").repeated(mostNamesInList + 1)
                                  << "limit";
    }
    void aBadFileNamesItsCause()
    {
        QFETCH(QByteArray, csv);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { readClassList(csv); }), cause);
    }

    void readingCanBeCancelled()
    {
        int reports = 0;
        Headway headway([&](qint64, qint64) {
            if (++reports == 3)
                headway.cancel();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, readClassList("Ana\nLuis\nEva\nSol\n", headway));
    }

    void importCountsAndIsAllOrNothing()
    {
        Database database(":memory:");
        migrate(database, currentSchema());
        players::add(database, "Ana");
        const ImportReport report =
            importClassList(database, readClassList("ANA\nLuis\nluis\nLUIS\nEva\n"));
        QCOMPARE(report.added, 2);
        QCOMPARE(report.alreadyThere, 1);
        QCOMPARE(report.repeated, QStringList{"luis"});
        QVERIFY(!errorOf([&] { importClassList(database, {.names = {"Sol", ""}}); }).isEmpty());
        QCOMPARE(players::all(database).size(), 3);
    }

    void exportRunsNoFormulaAndImportsBack()
    {
        Database database(":memory:");
        migrate(database, currentSchema());
        QStringList names{"=1+1",    "+34",    "-x",   "@SUM(A1)",    "'=quoted", "<b>Ana",
                          "O'Brien", "A&B",    "50%1", "García, Ana", "a;b",      "El \"Güero\"",
                          "name",    "Nombre", "007",  "sep=;"};
        for (const QString &name : names)
            players::add(database, name);
        matches::store(database, soloRecord(players::add(database, "A&B").player.seated(), 1, true),
                       "solo");

        const QByteArray csv = exportRoster(database, {"muertos", "viuda"});
        QVERIFY(
            csv.startsWith("\xEF\xBB\xBFname,played,won,muertos_played,muertos_won,viuda_played"));
        QVERIFY(csv.contains("\r\nA&B,1,1,1,1,0,0\r\n"));
        QVERIFY(!QString::fromUtf8(csv).contains(QRegularExpression("\n\"?[=+@-]")));
        QStringList back = readClassList(csv).names;
        back.sort();
        names.sort();
        QCOMPARE(back, names);
    }

    void mutationsNeverCrashTheReader()
    {
        const QString text =
            "sep=;\r\nClase 3\r\nN;Nombre;Apellidos\r\n1;\"Ana \"\"A\"\"\";Peña\r\n2;Luis;\"a\nb\"\r\n";
        Random random(3);
        int read = 0;
        for (int round = 0; round < 10'000; ++round) {
            const QByteArray csv =
                encoded(text.mid(round % 2 * 7),
                        round % 3 == 0 ? QStringEncoder::Utf16LE : QStringEncoder::Utf8, true);
            ClassList list;
            read += errorOf([&] { list = readClassList(mutated(csv, random)); }).isEmpty() ? 1 : 0;
            for (const QString &name : list.names)
                QCOMPARE(cleanName(name), name);
        }
        QVERIFY(read > 1000);
    }
};

SOBREMESA_SUITE(ClassListTest)

} // namespace sobremesa::test

#include "class_list_test.moc"
