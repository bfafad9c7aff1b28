#include "tests/support/suite.h"
#include "ui/common/announcer.h"
#include "ui/common/plot.h"
#include "ui/common/plot_painter.h"

#include <QAccessible>
#include <QToolTip>

namespace sobremesa {
namespace {

PlotContent twoSeries()
{
    return {.title = "Harvest",
            .x = {.title = "Fruit", .categories = {"Figs", "Limes"}},
            .y = {.title = "Weight (kg)"},
            .series = {{.name = "<b>Ana",
                        .kind = PlotSeries::Kind::Bars,
                        .points = {{0, 3}, {.x = 1, .y = 7, .range = PlotRange{6, 9}}}},
                       {.name = "Luis", .points = {{0, 2.5}, {1, 1500}}}}};
}

} // namespace

class PlotTest : public QObject
{
    Q_OBJECT

private slots:
    void ticksAreRoundAndCoverTheValues()
    {
        const auto ticks = [](qreal value, bool whole) {
            const PlotContent content{.y = {.whole = whole}, .series = {{.points = {{0, value}}}}};
            QFont font;
            font.setPixelSize(14);
            return PlotPainter(content, {0, 0, 400, 600}, font, {}).yTicks();
        };
        QCOMPARE(ticks(3152, true), (QList<qreal>{0, 500, 1000, 1500, 2000, 2500, 3000, 3500}));
        QCOMPARE(ticks(2, true), (QList<qreal>{0, 1, 2}));
        QCOMPARE(ticks(0, true), (QList<qreal>{0, 1}));
        QCOMPARE(ticks(-1.5, true), (QList<qreal>{-2, -1, 0}));
        QCOMPARE(ticks(0.331, false).last(), 0.35);
    }

    void thePointerAndTheKeysReadValues()
    {
        Plot plot;
        plot.setContent(twoSeries());
        plot.resize(400, 300);
        plot.show();
        plot.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&plot));
        QCOMPARE(QAccessible::queryAccessibleInterface(&plot)->role(), QAccessible::Chart);
        VERIFY_CONTAINS(plot.accessibleDescription(), "Fruit: Figs, <b>Ana: 3, Luis: 2.5");

        QTest::mouseMove(plot.windowHandle(), {130, 150});
        VERIFY_CONTAINS(QToolTip::text(), "&lt;b&gt;Ana: 3<br>");
        plot.setFocus();
        QTest::keyClick(&plot, Qt::Key_Right);
        QCOMPARE(plot.findChildren<Announcement *>().last()->accessibleName(),
                 "Fruit: Limes\n<b>Ana: 7 (6 – 9)\nLuis: 1,500");
    }
};

SOBREMESA_SUITE(PlotTest)

} // namespace sobremesa

#include "plot_test.moc"
