#include "tests/support/suite.h"
#include "ui/common/drawing.h"

namespace sobremesa {

class DrawingTest : public QObject
{
    Q_OBJECT

private slots:
    void aLongNameGivesWayToItsSentence()
    {
        const QString name(80, u'm');
        const QString fitted = withNameFitted(name + " won!", name, QFont(), 200);
        QVERIFY(fitted.endsWith("m… won!"));
        QVERIFY(QFontMetricsF(QFont()).horizontalAdvance(fitted) <= 200);
    }

    void aShortNameTakesNoLettersFromOtherWords()
    {
        QCOMPARE(withNameFitted("Turno de n", "n", QFont(), 10), "Turno de n");
    }
};

SOBREMESA_SUITE(DrawingTest)

} // namespace sobremesa

#include "drawing_test.moc"
