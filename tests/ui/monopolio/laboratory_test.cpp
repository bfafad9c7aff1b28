#include "core/monopolio/wording.h"
#include "core/text/files.h"
#include "tests/support/cli.h"
#include "tests/ui/monopolio/actions.h"
#include "ui/common/plot.h"
#include "ui/monopolio/laboratory/laboratory.h"

#include <QMenu>
#include <QPushButton>
#include <QSlider>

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
        QSet<QByteArray> pictures;
        for (QAction *action : window.get<QPushButton>("savePicture").menu()->actions()) {
            action->trigger();
            const QString picture = window.folder() + u'/' + action->text() + ".png";
            test::saveAs(window, picture);
            QCOMPARE(QImage(picture).size(), QSize(1600, 1000));
            pictures.insert(readFile(picture, 4));
        }
        QCOMPARE(pictures.size(), 4);

        const QString english = window.allText();
        window.switchLanguage("es");
        VERIFY_CONTAINS(window.text("findings"), "con la semilla 42");
        QCOMPARE(window.get<Plot>("outcomes").content().title, "Quién quiebra y quién gana");
        QVERIFY(test::fitsItsTab(window));
        window.switchLanguage("en");
        QCOMPARE(window.allText(), english);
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
        window.click("showTable");
        VERIFY_CONTAINS(window.text("outcomesTable"), "Player 4: bankrupt");
        window.switchLanguage("es");
        QVERIFY(test::fitsItsTab(window));
        const QWidget &table = window.get("outcomesTable");
        QVERIFY(table.height() >= 6 * table.fontMetrics().height());
        window.click("showTable");
        QVERIFY(window.find("outcomes") && !window.find("outcomesTable"));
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
