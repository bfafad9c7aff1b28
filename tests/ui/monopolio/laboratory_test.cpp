#include "core/monopolio/wording.h"
#include "core/text/files.h"
#include "tests/support/cli.h"
#include "tests/ui/monopolio/actions.h"
#include "ui/common/plot.h"
#include "ui/monopolio/laboratory/laboratory.h"

#include <QSlider>
#include <QTabBar>
#include <QTabWidget>

namespace sobremesa::monopolio {
namespace {

void startGames(test::Window &window, const QString &games)
{
    window.openGame("monopolio");
    window.click("annex");
    test::fill(window, "seed", "42");
    test::fill(window, "games", games);
    window.press(Qt::Key_Return);
}

QJsonObject fromCommandLine(const QString &command, const QStringList &more)
{
    return test::runCli(
               QStringList{"monopolio", command, "--rules", "inflation", "--seed", "42", "--json"} +
               more)
        .json();
}

void showView(const test::Window &window, int index)
{
    QTabBar &tabs = *window.get<QTabWidget>("views").tabBar();
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
    test::Window::settle();
}

QStringList seriesOf(const test::Window &window, const QString &plot)
{
    QStringList names;
    for (const PlotSeries &series : window.get<Plot>(plot).content().series) {
        if (!series.name.isEmpty())
            names << series.name;
    }
    return names;
}

} // namespace

class LaboratoryTest : public QObject
{
    Q_OBJECT

private slots:
    void itShowsAndExportsTheCommandLinesFigures()
    {
        test::Window window;
        startGames(window, "5,000");
        QTRY_VERIFY(window.find("run"));
        const QString path = window.folder() + "/cli.csv";
        const QJsonObject figures =
            fromCommandLine("simulate", {"--games", "5000", "--figures", path});
        VERIFY_CONTAINS(window.text("findings"), "5,000 games with seed 42. Bankruptcies: 5,000.");
        VERIFY_CONTAINS(window.text("findings"),
                        QString::number(figures["mean_rounds"].toDouble(), 'f', 2));
        for (int seat = 0; seat < playerCount; ++seat) {
            const auto &bars = window.get<Plot>("outcomes").content().series;
            QCOMPARE(bars[0].points[seat].y, figures["bankruptcies"][seat].toDouble() / 5000);
            QCOMPARE(bars[1].points[seat].y, figures["wins"][seat].toDouble() / 5000);
            QVERIFY(bars[0].points[seat].range->low < bars[0].points[seat].y);
            QCOMPARE(window.get<Plot>("means").content().series[seat].points.last().y,
                     figures["mean_balances"][seat].toDouble());
        }
        QCOMPARE(window.get<Plot>("lengths").content().places().last(),
                 figures["longest"]["rounds"].toDouble());
        VERIFY_CONTAINS(window.text("seatTable"),
                        "Player 4: bankrupt " +
                            Wording::percent(figures["bankruptcies"][3].toDouble() / 5000, 2));
        VERIFY_CONTAINS(window.text("heat8"),
                        QLocale().toString(figures["landings"][7].toInteger()));

        window.click("saveFigures");
        test::saveAs(window, window.folder() + "/window.csv");
        QCOMPARE(readFile(window.folder() + "/window.csv", 1), readFile(path, 1));

        const QString english = window.allText();
        window.switchLanguage("es");
        VERIFY_CONTAINS(window.text("findings"), "con la semilla 42");
        QCOMPARE(window.get<Plot>("outcomes").content().title, "Quién quiebra y quién gana");
        QVERIFY(test::fitsItsTab(window));
        window.switchLanguage("en");
        QCOMPARE(window.allText(), english);
    }

    void everyPlotIsLabelledAndCanBeEnlargedAndSaved()
    {
        test::Window window;
        startGames(window, "1000");
        QTRY_VERIFY(window.find("run"));
        QSet<QByteArray> pictures;
        for (const QString name :
             {"outcomes", "lengths", "means", "heat", "estimate", "landings"}) {
            showView(window, pictures.size() < 4 ? 0 : 1);
            if (const Plot *plot = window.find<Plot>(name)) {
                const PlotContent &content = plot->content();
                QVERIFY(!content.title.isEmpty() && !content.x.title.isEmpty());
                QVERIFY(content.y.title.endsWith(u')'));
            }
            const QSize small = window.get(name).size();
            window.click(name + "Enlarge");
            QVERIFY(window.get(name).width() > 900 && !window.find("run"));
            QVERIFY(QFontInfo(window.get(name).font()).pixelSize() >= 20);
            window.press(Qt::Key_Escape);
            QCOMPARE(window.get(name).size(), small);

            window.click(name + "Save");
            const QString picture = window.folder() + u'/' + name + ".png";
            test::saveAs(window, picture);
            QCOMPARE(QImage(picture).size(), QSize(1600, 1000));
            pictures.insert(readFile(picture, 4));
        }
        QCOMPARE(pictures.size(), 6);
    }

    void exactFiguresAreDrawnWhereTheyApplyAndARunIsKept()
    {
        test::Window window;
        startGames(window, "20,000");
        QTRY_VERIFY(window.find("run"));
        QVERIFY(seriesOf(window, "means").last().startsWith("Exact, to round 1"));
        showView(window, 1);
        VERIFY_CONTAINS(window.text("exactness"), "apply only to the mean balances up to round 1");
        QCOMPARE(seriesOf(window, "estimate"), QStringList{"Estimate"});
        const qreal underInflation =
            window.get<Plot>("estimate").content().series[0].points.last().y;

        window.click("keep");
        window.click("original");
        window.click("run");
        QTRY_VERIFY(window.find("run"));
        VERIFY_CONTAINS(window.text("findings"), "Kept run: Inflation rules. 20,000 games");
        QCOMPARE(seriesOf(window, "landings"), (QStringList{"Simulated", "Exact", "Kept run"}));
        const QList<PlotSeries> lines = window.get<Plot>("estimate").content().series;
        const PlotRange first = *lines[0].points.first().range;
        const PlotRange last = *lines[0].points.last().range;
        const qreal truth = lines[1].points.last().y;
        QCOMPARE(QString::number(truth, 'f', 3), "3151.658");
        QVERIFY(last.low < truth && truth < last.high);
        QVERIFY(last.high - last.low < (first.high - first.low) / 20);
        QCOMPARE(lines[2].points.last().y, underInflation);
        showView(window, 2);
        VERIFY_CONTAINS(window.rowOf("figureTable", 0),
                        "|$3,151.66|" + Wording::meanMoney(underInflation));

        window.click("keep");
        QVERIFY(window.rowOf("figureTable", 0).endsWith("|$3,151.66"));
    }

    void theShortestAndTheLongestOpenOnTheBoard()
    {
        const QJsonObject figures = fromCommandLine("simulate", {"--games", "2000"});
        for (const QString which : {"shortest", "longest"}) {
            test::Window window;
            window.switchLanguage(which == "longest" ? "es" : "en");
            startGames(window, "2000");
            QTRY_VERIFY(window.find("run"));
            window.click(which);
            QVERIFY(!window.find("throwDice"));
            QTest::keyClick(&window.get<QSlider>("position"), Qt::Key_End);
            const QJsonObject game = fromCommandLine(
                "play", {"--index", QString::number(figures[which]["index"].toInt())});
            QVERIFY(test::fitsItsTab(window));
            VERIFY_CONTAINS(window.text("story"),
                            QString(" %1.").arg(figures[which]["rounds"].toInt()));
            for (int seat = 0; seat < playerCount; ++seat) {
                VERIFY_CONTAINS(window.text(QString("purse%1").arg(seat + 1)),
                                Wording::money(game["balances"][seat].toInteger()) + u',');
            }
            VERIFY_CONTAINS(window.text("purse1"), Wording::player({0}));
            QVERIFY(window.ended().isEmpty());
        }
    }

    void resultsNameTheRulesThatTheyWereRunWith()
    {
        test::Window window;
        startGames(window, "100");
        QTRY_VERIFY(window.find("run"));
        window.click("original");
        window.click("thenInflation");
        window.switchLanguage("es");
        VERIFY_CONTAINS(window.text("findings"), "Reglas con inflación. 100 partidas");
        window.switchLanguage("en");
        window.click("run");
        QTRY_VERIFY(window.find("run"));
        VERIFY_CONTAINS(window.text("findings"), "Original rules. Inflation at the limit. 100");
    }

    void theTableCanBeSeenUnderCustomRulesInASmallWindow()
    {
        test::Window window;
        window->window.resize(1024, 600);
        startGames(window, "100");
        QTRY_VERIFY(window.find("run"));
        window.click("custom");
        test::fill(window, "salary", "150");
        test::fill(window, "double_every", "3");
        window.click("run");
        QTRY_VERIFY(window.find("run"));
        VERIFY_CONTAINS(window.text("findings"), "Custom rules: start $1,500, salary $150");
        VERIFY_CONTAINS(window.text("findings"), "Charges double every 3 rounds.");
        showView(window, 2);
        VERIFY_CONTAINS(window.rowOf("figureTable", 7), "Player 4: bankrupt");
        window.switchLanguage("es");
        QVERIFY(test::fitsItsTab(window));
        const QWidget &table = window.get("figureTable");
        QVERIFY(table.height() >= 12 * table.fontMetrics().height());
    }

    void aLongRunFillsInAndCanBeCancelled()
    {
        test::Window window;
        startGames(window, "100,000,000");
        QTRY_VERIFY(!window.get<Plot>("lengths").content().places().isEmpty());
        VERIFY_CONTAINS(window.text("status"), " left");
        QVERIFY(window.find("progress") && !window.get("longest").isEnabled());
        window.press(Qt::Key_Return);
        QTRY_COMPARE(window.text("status"), "Cancelled.");
        QVERIFY(window.get("longest").isEnabled() && window.get("run").hasFocus());
        window.click("run"); // The window closes on a run in progress.
    }

    void wrongValuesAreRefusedByName()
    {
        test::Window window;
        startGames(window, "100000001");
        QCOMPARE(window.text("labFault"), "“Games” must be a whole number from 1 to 100,000,000.");
        test::fill(window, "games", "1");
        test::fill(window, "seed", "-1");
        window.click("run");
        VERIFY_CONTAINS(window.text("labFault"), "“Seed”");
        window.click("custom");
        test::fill(window, "rounds", "0");
        window.click("run");
        VERIFY_CONTAINS(window.text("labFault"), "“Round limit”");
        QVERIFY(!window.find("cancel"));
    }

    void timeLeftIsInAUsefulUnit()
    {
        QCOMPARE(Laboratory::timeLeft(0.2), "About 1 second left");
        QCOMPARE(Laboratory::timeLeft(170), "About 3 minutes left");
        QCOMPARE(Laboratory::timeLeft(30'000), "About 9 hours left");
        QCOMPARE(Laboratory::timeLeft(2e6), "About 24 days left");
    }
};

SOBREMESA_SUITE(LaboratoryTest)

} // namespace sobremesa::monopolio

#include "laboratory_test.moc"
