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

    void loseWhatDrawsNothing()
    {
        for (const char32_t code :
             {0x034F, 0x061C, 0x180E, 0x17B4, 0x200C, 0x200D, 0x200E,  0x200F,  0x202A,  0x202E,
              0x2061, 0x2066, 0x206F, 0xFE00, 0xFE0F, 0xFFF9, 0x1D173, 0xE0041, 0xE007F, 0xE0100}) {
            const QString hidden = QString::fromUcs4(&code, 1);
            QCOMPARE(cleanName(hidden + "An" + hidden + "\u0303a" + hidden), "Aña");
            VERIFY_CONTAINS(errorOf([&] { cleanName(hidden); }), "empty");
        }
        for (const QChar blank : QStringView(u"\u115F\u1160\u2800\u3164\uFFA0\uFFFC")) {
            QCOMPARE(cleanName(QString("%1Ana%1 Sol%1").arg(blank)), "Ana Sol");
            VERIFY_CONTAINS(errorOf([&] { cleanName(blank); }), "empty");
        }
    }

    void holdOnlyCharactersThatCanBeRead()
    {
        for (const char32_t code : {0xFDD0, 0xFFFE, 0xFFFF, 0x10FFFE}) {
            VERIFY_CONTAINS(errorOf([&] {
                                cleanName(QString::fromUcs4(std::array{U'A', code}.data(), 2));
                            }),
                            "not a character");
        }
        VERIFY_CONTAINS(errorOf([] { cleanName("\u0301"); }), "empty");
        VERIFY_CONTAINS(errorOf([] { cleanName(u'x' + QString(13, u'\u0301')); }), "12 accents");
    }

    void keepTheJoinersThatShapeThem()
    {
        for (const char *name :
             {"علی\u200Cرضا", "ه\u200D. ش", "ශ්\u200Dරී", "র\u200D্যাব", "क्\u200Cष",
              "👩🏽\u200D⚕\uFE0F", "🏳\uFE0F\u200D🌈", "🙂\u200D↔\uFE0F",
              "Ana ❤\uFE0F", "1\uFE0F\u20E3", "葛\U000E0100城", "ᠠ\u180Bᠨ",
              "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"})
            QCOMPARE(cleanName(name), name);
        // Where they change nothing, they would only make a twin.
        QCOMPARE(cleanName("ر\u200Cض\u200Dا\u200C"), "رضا");
        QCOMPARE(cleanName("علی\u200C\u200Cرضا"), "علی\u200Cرضا");
        QCOMPARE(cleanName("❤\uFE0F\uFE0F\u200D"), "❤\uFE0F");
    }

    void thatWereStoredStayWithTheirKeys()
    {
        for (const QChar odd :
             {QChar(0x202E), QChar(0x200E), QChar(0x3164), QChar(0x2800), QChar(0xFFFE)}) {
            const QString name = QString("Ana") + odd;
            QCOMPARE(storedName(name), name);
            QCOMPARE(nameKey(name), QString("ana") + odd);
        }
        QCOMPARE(storedName("\u3164"), "\u3164");
        VERIFY_CONTAINS(errorOf([] { storedName(" \u200E"); }), "empty");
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
