#include "core/text/names.h"
#include "tests/support/suite.h"

namespace sobremesa::test {

class NamesTest : public QObject
{
    Q_OBJECT

private slots:
    void areTrimmedAndNormalised()
    {
        QCOMPARE(cleanName("  Ana \t María\u00A0 "), "Ana María");
        QCOMPARE(cleanName("Pen\u0303a"), "Peña");
        QCOMPARE(cleanName("\uFEFFAna\u200B"), "Ana");
    }

    void keepWhatLooksLikeCode()
    {
        for (const char *name : {"<b>Ana", "O'Brien", "A&B", "50%1", "=1+1", "李雷"})
            QCOMPARE(cleanName(name), name);
    }

    void haveOneToEightyCharacters()
    {
        const QString clefs = QString("𝄞").repeated(80);
        QCOMPARE(cleanName(clefs), clefs);
        VERIFY_CONTAINS(errorOf([] { cleanName(QString(81, u'a')); }), "80");
        VERIFY_CONTAINS(errorOf([] { cleanName(" \u200D "); }), "empty");
        VERIFY_CONTAINS(errorOf([] { cleanName("A\x01"); }), "control");
    }

    void areIsolatedOnlyWhereTheyCouldMoveOtherText()
    {
        for (const char *name : {"Íñigo Peña", "李雷", "3.º B", "👩‍👩‍👧"})
            QCOMPARE(isolated(name), name);
        const QString hebrew = isolated("שרה");
        QCOMPARE(hebrew, QString(QChar(0x200E)) + QChar(0x2068) + "שרה" + QChar(0x2069));
        QCOMPARE(isolated(hebrew), hebrew);
        QCOMPARE(isolated(QChar(0x2069) + QString("שרה") + QChar(0x2067)), hebrew);
        QCOMPARE(isolated(QChar(0x202E) + QString("Ana")), "Ana");
    }

    void differOnlyByMoreThanCaseAndSpacing()
    {
        QCOMPARE(nameKey("ANA MARÍA"), nameKey("anamaría"));
        QCOMPARE(nameKey("Strauß"), nameKey("STRAUSS"));
        QVERIFY(nameKey("Peña") != nameKey("Pena"));
        QCOMPARE(searchKey("PEÑA"), searchKey("pena"));
    }
};

SOBREMESA_SUITE(NamesTest)

} // namespace sobremesa::test

#include "names_test.moc"
