#include "tests/support/suite.h"
#include "ui/common/drawing.h"
#include "ui/common/picture_cache.h"

#include <QTemporaryDir>
#include <QThreadPool>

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

    void onlyTheSameWholePictureComesFromTheCache()
    {
        const QTemporaryDir folder;
        PictureCache::setFolder(folder.filePath("covers"));
        const auto off = qScopeGuard([] { PictureCache::setFolder({}); });
        QImage drawn(30, 20, QImage::Format_ARGB32_Premultiplied);
        drawn.fill(Qt::red);
        drawn.setPixelColor(29, 19, Qt::blue);
        PictureCache::keep("cover", drawn, "es");
        QThreadPool::globalInstance()->waitForDone();
        QCOMPARE(PictureCache::find("cover", {30, 20}, "es"), drawn);
        QVERIFY(PictureCache::find("cover", {30, 20}, "en").isNull());
        QVERIFY(PictureCache::find("cover", {20, 30}, "es").isNull());
        QVERIFY(QFile::resize(folder.filePath("covers/cover"), drawn.sizeInBytes()));
        QVERIFY(PictureCache::find("cover", {30, 20}, "es").isNull());
    }
};

SOBREMESA_SUITE(DrawingTest)

} // namespace sobremesa

#include "drawing_test.moc"
