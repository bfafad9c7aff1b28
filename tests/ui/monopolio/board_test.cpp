#include "core/monopolio/ledger.h"
#include "core/monopolio/match.h"
#include "core/monopolio/wording.h"
#include "core/text/files.h"
#include "tests/ui/monopolio/actions.h"
#include "ui/common/plot.h"
#include "ui/monopolio/board_view.h"
#include "ui/monopolio/sounds.h"

#include <QTabWidget>

namespace sobremesa::monopolio {
namespace {

using test::Window;

const View &viewIn(const Window &window)
{
    return window.match<MonopolioMatch>()->view();
}

/// Presses Enter for each person's turn, until the game stops.
void throwUntilItStops(const Window &window)
{
    while (viewIn(window).phase == Phase::Playing) {
        if (window.match()->seats()[viewIn(window).turn.index].isComputer())
            Window::settle();
        else
            window.press(Qt::Key_Return);
    }
}

bool staysStill(const Window &window, const Match &match)
{
    const int moves = match.moveCount();
    for (int i = 0; i < 5; ++i)
        Window::settle();
    const auto animations = window->window.findChildren<TurnAnimation *>();
    return match.moveCount() == moves && std::ranges::none_of(animations, &TurnAnimation::isActing);
}

} // namespace

class BoardTest : public QObject
{
    Q_OBJECT

private slots:
    void enterAlonePlaysToABankruptcy()
    {
        Window window;
        window.playAs("<b>Ana 50%1");
        window.openGame("monopolio", 5);
        window.press(Qt::Key_Return);
        throwUntilItStops(window);
        QCOMPARE(window.text("limitTitle"), "30 rounds, and nobody is bankrupt");
        VERIFY_CONTAINS(window.text("why"), "Salaries");
        window.press(Qt::Key_Return);
        VERIFY_CONTAINS(window.text("tray"), "Charges ×2");
        throwUntilItStops(window);

        QCOMPARE(window.text("podium"), "Tecolote wins!\n1. Tecolote: $10,990\n2. Jaguar: $3,580\n"
                                        "3. Coyote: $3,230\n4. <b>Ana 50%1: $0");
        QCOMPARE(window.text("story"), "<b>Ana 50%1 went bankrupt in round 51.");
        VERIFY_CONTAINS(window.announced(), "Tecolote wins!");
        window.click("details");
        QCOMPARE(window.text("purse2"), "<b>Ana 50%1: $0, on square 16. Bankrupt");
        QCOMPARE(window.text("square16"), "Square 16: Chance. Here: <b>Ana 50%1.");
        VERIFY_CONTAINS(window.text("ledger"), "Round 51, charges ×64");
        QCOMPARE(window.text("ledger").count(" throws "), 50 * 4 + 2);
        QCOMPARE(window.get<Plot>("balances").content().series[2].points.last().y, 10'990);
        QCOMPARE(window.ended().size(), 1);

        const QString english = window.allText();
        window.switchLanguage("es");
        VERIFY_CONTAINS(window.text("ledger"), "Coyote saca 4 y 4, y cae en la casilla 9, Molino.");
        window.press(Qt::Key_Escape);
        VERIFY_CONTAINS(window.text("podium"), "¡Gana Tecolote!");
        window.click("details");
        VERIFY_CONTAINS(window.text("square16"), "Casualidad");
        window.switchLanguage("en");
        QCOMPARE(window.allText(), english);

        window.press(Qt::Key_Return);
        window.press(Qt::Key_Return);
        QVERIFY(!window.match()->isFinished());
    }

    void theLimitAlsoOffersMoreRoundsOrTheEnd()
    {
        Window window;
        window.openGame("monopolio", 1);
        window.click("play");
        window.click("jump");
        window.click("more");
        VERIFY_CONTAINS(window.text("tray"), "Round 31 of 60");
        window.click("jump");
        QCOMPARE(window.text("ledger").count(" throws "), 60 * 4);
        window.click("finish");
        QCOMPARE(window.text("story"), "Nobody went bankrupt in 60 rounds.");
        window.click("changeSetup");
        QVERIFY(window.find("play"));
    }

    void peopleThrowTheirOwnDiceUnlessAutoplayIsOn()
    {
        Window window;
        window.openGame("monopolio", 1);
        window.click("byLot");
        window.click("play");
        const Match &match = *window.match();
        QVERIFY(staysStill(window, match));
        window.click("throwDice");
        Window::settle();
        QCOMPARE(match.moveCount(), 4);
        QVERIFY(staysStill(window, match));

        window.click("autoplay");
        Window::settle();
        QVERIFY(match.moveCount() > 8);
        window.click("pause");
        QVERIFY(staysStill(window, match));
        const int moves = match.moveCount();
        window.click("throwDice");
        QCOMPARE(match.moveCount(), moves + 1);

        window.click("pause");
        window.click("laboratory");
        QVERIFY(staysStill(window, match));
        window.click("toBoard");
        QVERIFY(!staysStill(window, match));
        window.get<QTabWidget>("tabs").setCurrentIndex(0);
        QVERIFY(staysStill(window, match));
        QVERIFY(match.moveCount() < 120);
    }

    void aMatchResumesWhereItWas()
    {
        Window window;
        window.openGame("monopolio", 2);
        window.click("play");
        window.click("jump");
        const QString before = window.text("ledger") + window.text("purse3") + window.text("tray");
        window.restart();
        window.continueSaved();
        QCOMPARE(window.text("ledger") + window.text("purse3") + window.text("tray"), before);
        QVERIFY(window.get("goOn").hasFocus());
        const QScrollBar &bar = *window.get<QAbstractScrollArea>("ledger").verticalScrollBar();
        QVERIFY(bar.value() > 0 && bar.value() == bar.maximum());
    }

    void customFiguresAreCheckedByNameAndRemembered()
    {
        Window window;
        window.openGame("monopolio", 1);
        window.click("custom");
        for (const char *wrong : {"-5", "mucho", "1000001", "", "1.5"}) {
            test::fill(window, "salary", wrong);
            window.click("play");
            QCOMPARE(window.text("note"),
                     "“Salary ($)” must be a whole number from 0 to 1,000,000.");
            QVERIFY(window.get("salary").hasFocus());
        }
        test::fill(window, "salary", "$1,200");
        test::fill(window, "double_every", "3");
        window.restart();
        window.openGame("monopolio", 1);
        window.press(Qt::Key_Return);
        QVERIFY(viewIn(window).settings ==
                (Settings{.salary = 1200, .doubleEvery = 3, .rounds = 1000}));
    }

    void jumpingAMillionRoundsLeavesTheWindowAlive()
    {
        Window window;
        window.openGame("monopolio", 1);
        window.click("custom");
        test::fill(window, "rounds", "1000000");
        window.click("play");
        window.click("jump");
        window.click("pause");
        QVERIFY(viewIn(window).round > 1000 && viewIn(window).round < mostRounds);
        QVERIFY(staysStill(window, *window.match()));
        VERIFY_CONTAINS(window.text("ledger"), "Earlier rounds");
        window.click("jump");
        while (viewIn(window).phase == Phase::Playing)
            Window::settle();
        VERIFY_CONTAINS(window.text("ledger"), "Round 1,000,000");
        QVERIFY(!window.find("more"));
    }

    void theLedgerExports()
    {
        Window window;
        window.openGame("monopolio", 3);
        window.click("inflation");
        window.click("play");
        window.click("jump");
        window.click("details");
        window.click("exportLedger");
        test::saveAs(window, window.folder() + "/libro.csv");
        QTRY_VERIFY(window.get("exportLedger").isEnabled());
        View view = start(Settings::inflation(), 0).view;
        for (WrittenLedger ledger(readFile(window.folder() + "/libro.csv", 1)); !ledger.atEnd();)
            ledger.playRow(view);
        QVERIFY(view.bankrupt && view == viewIn(window));
    }

    void aTurnIsActedOutInOrder()
    {
        View view = start({}, 0).view;
        view.positions[0] = {23};
        const View before = view;
        TurnAnimation animation;
        QStringList seen;
        connect(&animation, &TurnAnimation::shown, [&](const Scene &scene) {
            seen << QString("%1 %2 %3")
                        .arg(scene.view.positions[0].number)
                        .arg(scene.view.balances[0])
                        .arg(scene.view.balances[1]);
        });
        QList<Cue> heard;
        connect(&animation, &TurnAnimation::sounded, [&](Cue sound) { heard << sound; });
        playTurn(view, {1, 3, 5},
                 Overloaded{[&](const Turn &turn) {
                                animation.act({before}, {view, turn}, 1);
                            },
                            NoEvents{}});
        while (animation.isActing())
            animation.setCurrentTime(animation.currentTime() + 16);
        seen.removeDuplicates();
        QCOMPARE(seen, (QStringList{"23 1500 1500", "24 1500 1500", "1 1500 1500", "1 1700 1500",
                                    "2 1700 1500", "3 1700 1500", "3 1650 1500", "3 1650 1550"}));
        QVERIFY(heard == (QList{sounds::dice, sounds::hop, sounds::hop, sounds::salary, sounds::hop,
                                sounds::hop, sounds::dice, sounds::payment}));
    }

    void aSecondPressEndsTheTurnWithoutThrowingAgain()
    {
        Window window;
        window->preferences.setPacePercent(400);
        window.openGame("monopolio", 1);
        window.click("byLot");
        window.click("play");
        window.click("pause");
        window.click("throwDice");
        QVERIFY(window.get<BoardView>().scene().beat != Beat::Rest);
        QVERIFY(!window.text("ledger").contains(" throws "));
        window.click("throwDice");
        QVERIFY(window.get<BoardView>().scene().view == viewIn(window));
        QCOMPARE(window.text("ledger").count(" throws "), 1);
        QCOMPARE(window.match()->moveCount(), 1);
        QVERIFY(staysStill(window, *window.match()));
    }

    void tokensNeverHideEachOther()
    {
        for (const QSizeF size : {QSizeF(400, 300), QSizeF(500, 900), QSizeF(2400, 900)}) {
            const Ring ring({{}, size});
            QList<QRectF> taken;
            for (int i = 0; i < squareCount * playerCount; ++i) {
                const QRectF token = ring.token({i / playerCount + 1}, {i % playerCount});
                QVERIFY(ring.square({i / playerCount + 1}).contains(token.center()));
                QVERIFY(std::ranges::none_of(
                    taken, [&](const QRectF &other) { return other.intersects(token); }));
                taken.append(token);
            }
        }
    }

    void everyStateFitsTheSmallestWindow()
    {
        for (const char *language : {"en", "es"}) {
            Window window;
            window.playAs(QString(80, u'W'));
            window.switchLanguage(language);
            window.openGame("monopolio", 5);
            QVERIFY(test::fitsItsTab(window));
            window.click("custom");
            test::fill(window, "start_money", "0");
            for (const char *button : {"play", "original", "play", "jump", "goOn", "jump",
                                       "details", "laboratory", "custom"}) {
                window.click(button);
                QVERIFY2(test::fitsItsTab(window), button);
            }
            test::fill(window, "games", "0");
            window.click("run");
            QVERIFY(test::fitsItsTab(window));
            test::fill(window, "games", "100000000");
            window.click("run");
            QVERIFY(test::fitsItsTab(window));
        }
    }
};

SOBREMESA_SUITE(BoardTest)

} // namespace sobremesa::monopolio

#include "board_test.moc"
