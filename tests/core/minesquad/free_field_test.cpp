#include "core/minesquad/setup.h"
#include "tests/support/suite.h"

#include <QSet>

#include <utility>

namespace sobremesa::test {

using minesquad::FreeField;

class FreeFieldTest : public QObject
{
    Q_OBJECT

    static std::vector<FreeField> someOfEveryKind()
    {
        Random random(1);
        std::vector<FreeField> fields{{1, 25, 1, 0}, {9, 100, 3, FreeField::seedCount - 1}};
        for (int map = 1; map <= 9; ++map) {
            for (int grade = 1; grade <= 3; ++grade) {
                for (int mines = grade == 1 ? 25 : 40; mines <= 100; ++mines)
                    fields.push_back({map, mines, grade, random.below(FreeField::seedCount)});
            }
        }
        return fields;
    }

private slots:
    void aCodeGivesItsFieldBack()
    {
        for (const FreeField &field : someOfEveryKind())
            QCOMPARE(FreeField::fromCode(field.code()), field);
        QCOMPARE((FreeField{5, 60, 2, 6}).code(), "BZ6-0G4-RX7");
    }

    void everyWrongSignAndEverySwapIsRefused()
    {
        const std::vector<FreeField> fields = someOfEveryKind();
        for (std::size_t index = 0; index < fields.size(); index += 10) {
            const QString code = fields[index].code().remove(u'-');
            QStringList slips{code.mid(1), code + u'0'};
            for (int place = 0; place < code.size(); ++place) {
                for (const QChar sign : QStringView(u"0123456789ABCDEFGHJKMNPQRSTUVWXYZÑ"))
                    slips.append(QString(code).replace(place, 1, sign));
                for (int other = 0; other < place; ++other) {
                    QString &swapped = slips.emplace_back(code);
                    std::swap(swapped[place], swapped[other]);
                }
            }
            for (const QString &slip : std::as_const(slips))
                QVERIFY2(slip == code || !FreeField::fromCode(slip), qPrintable(slip));
        }
    }

    void caseSpacingAndLookAlikesDoNotMatter()
    {
        for (const FreeField &field : someOfEveryKind()) {
            const QString code = field.code();
            for (const QString &typed : {code.toLower(), QString(code).remove(u'-'),
                                         QString(" %1\n").arg(code).replace(u'-', " – "),
                                         QString(code).replace(u'0', u'o').replace(u'1', u'l'),
                                         QString(code).replace(u'1', u'I')})
                QCOMPARE(FreeField::fromCode(typed), field);
        }
    }

    void aCodeOutsideTheRangeIsRefused()
    {
        QVERIFY(!FreeField::fromCode({}));
        QVERIFY(!FreeField::fromCode("000-000-000"));
        QVERIFY(!FreeField::fromCode(FreeField{10, 40, 1, 0}.code()));
        QVERIFY(!FreeField::fromCode(FreeField{1, 39, 2, 0}.code()));
    }

    void aSeedIsDrawnOnlyIfThereIsNone()
    {
        QCOMPARE(FreeField().seededBy(FreeField::seedCount + 3).seed, 3);
        QCOMPARE(FreeField{.seed = 8}.seededBy(3).seed, 8);
    }

    void eachDayHasItsOwnField()
    {
        QSet<QString> codes;
        QSet<int> mapsAndGrades;
        for (QDate day(2026, 1, 1); day.year() == 2026; day = day.addDays(1)) {
            const FreeField field = FreeField::ofDay(day);
            QCOMPARE(FreeField::fromCode(field.code()), field);
            codes.insert(field.code());
            mapsAndGrades.insert(10 * field.map + field.grade);
        }
        QCOMPARE(codes.size(), 365);
        QCOMPARE(mapsAndGrades.size(), 27);
        QCOMPARE(FreeField::ofDay({2026, 3, 31}).code(), "MMW-J36-MP9");
    }
};

SOBREMESA_SUITE(FreeFieldTest)

} // namespace sobremesa::test

#include "free_field_test.moc"
