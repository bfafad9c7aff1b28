#include "core/monopolio/negocios/match.h"
#include "core/monopolio/wording.h"
#include "core/text/files.h"
#include "tests/ui/monopolio/actions.h"
#include "ui/monopolio/board_view.h"

#include <QSlider>
#include <QTextBlock>
#include <QTextEdit>

namespace sobremesa::monopolio {
namespace {

const negocios::View &dealIn(const test::Window &window)
{
    return dynamic_cast<negocios::NegociosMatch &>(*window.match()).view();
}

/// Until a person has the turn, or the match is over.
void awaitPerson(const test::Window &window)
{
    while (!window.match()->isFinished() &&
           window.match()->seats()[dealIn(window).turn.index].isComputer())
        test::Window::settle();
    test::Window::settle();
}

/// With the person in the first seat. The first throw of seed 3 is 5, 3 and 3.
void startNegocios(test::Window &window, std::optional<Seed> seed = 3)
{
    window.openGame("monopolio", seed);
    window.click("negocios");
    window.click("byLot");
    window.click("play");
}

void playOut(const test::Window &window)
{
    for (awaitPerson(window); !window.match()->isFinished(); awaitPerson(window)) {
        window.press(Qt::Key_1);
        window.press(Qt::Key_Return);
    }
}

} // namespace

class NegociosPageTest : public QObject
{
    Q_OBJECT

private slots:
    void eachChoiceIsShownBeforeItIsMade()
    {
        test::Window window;
        startNegocios(window);
        QCOMPARE(window.text("route1"), "3 + 3, to square 7, Harbour. For sale.");
        QVERIFY(window.find("route2") && !window.find("route3"));
        VERIFY_CONTAINS(window.text("tray"), "round 6");
        window.press(Qt::Key_Return);
        QCOMPARE(window.match()->moveCount(), 0);
        window.press(Qt::Key_Up);
        QCOMPARE(window.text("go"), "Go and buy ($100)");
        window.press(Qt::Key_Return);
        awaitPerson(window);
        QCOMPARE(dealIn(window).deedOf({9}).owner(), Seat{0});
        VERIFY_CONTAINS(window.text("square9"), "Rent: $10 times the die left over.");
        VERIFY_CONTAINS(window.text("ledger"), "moves 5 + 3, leaves the 3, and lands on square 9");

        const QString english = window.allText();
        window.switchLanguage("es");
        QCOMPARE(window.text("heading"), "Elige dos dados");
        QVERIFY(test::fitsItsTab(window));
        window.switchLanguage("en");
        QCOMPARE(window.allText(), english);
    }

    void theMouseChoosesOnTheBoardAndNeedNotBuy()
    {
        test::Window window;
        startNegocios(window);
        auto &board = window.get<BoardView>();
        const auto clickSquare = [&](const QString &name) {
            QTest::mouseClick(&board, Qt::LeftButton, {}, window.get(name).geometry().center());
        };
        clickSquare("square8");
        QCOMPARE(window.text("go"), "Choose a way");
        clickSquare("square7");
        QCOMPARE(window.text("otherWay"), "Just go");
        window.click("otherWay");
        QCOMPARE(window.match()->record().commands.runs().first().command, "leave 5");
    }

    void aHintGivesItsReasonAndCostsThePlaceOnTheBoards()
    {
        test::Window window;
        startNegocios(window);
        window.press(Qt::Key_H);
        VERIFY_CONTAINS(window.text("advice"), "Go to square 9");
        VERIFY_CONTAINS(window.text("advice"), "Buy it: it earns rent");
        window.press(Qt::Key_Return);
        QCOMPARE(window.match()->record().commands.runs().first().command, "leave 3 buy");
        playOut(window);
        QVERIFY(window.match()->record().result->assisted);
    }

    void theHelpOpensAtWhatIsInSight()
    {
        const QList<std::array<QString, 4>> cases{{"en", "original", "rules", "Monopolio"},
                                                  {"en", "negocios", "rules", "Negocios"},
                                                  {"es", "annex2", "checkerHelp", "El corrector"},
                                                  {"en", "annex", "labHelp", "The laboratory"}};
        for (const auto &[language, door, button, heading] : cases) {
            test::Window window;
            window.switchLanguage(language);
            window.openGame("monopolio");
            window.click(door);
            window.click(button);
            const auto &help = window.get<QTextEdit>("text");
            QCOMPARE(help.textCursor().block().text(), heading);
            QVERIFY(QRect(0, 0, 40, 40).contains(help.cursorRect().topLeft()));
            window.press(Qt::Key_Tab, Qt::ControlModifier);
            QCOMPARE(help.textCursor().block().text(), "La Viuda");
        }
    }

    void aMatchIsResumedFinishedRankedExportedAndReplayed()
    {
        test::Window window;
        window.playAs("Ana");
        startNegocios(window, {});
        window.press(Qt::Key_1);
        window.press(Qt::Key_Return);
        awaitPerson(window);
        const negocios::View before = dealIn(window);
        window.restart();
        window.continueSaved();
        QVERIFY(dealIn(window) == before);

        playOut(window);
        const Record record = window.match()->record();
        const QString cash = Wording::money(dealIn(window).balances[0]);
        VERIFY_CONTAINS(window.text("podium"), "Ana: " + cash);
        QCOMPARE(window.ended().first().mode, "negocios");
        window.click("details");
        window.click("exportLedger");
        test::saveAs(window, window.folder() + "/ledger.csv");
        const QByteArray ledger = readFile(window.folder() + "/ledger.csv", 1);
        VERIFY_CONTAINS(QString(ledger), "balance4,spare_die,spent,owner,houses");
        QCOMPARE(ledger.count('\n'), record.commands.size() + 1);

        window.openRecords();
        window.choose("game", "Monopolio");
        window.choose("mode", "Negocios");
        QVERIFY(window.rowOf("board", 0).startsWith("1|") &&
                window.rowOf("board", 0).endsWith(cash));

        window->window.watch(record);
        test::Window::settle();
        QVERIFY(!window.find("go"));
        QTest::keyClick(&window.get<QSlider>("position"), Qt::Key_End);
        VERIFY_CONTAINS(window.text("purse1"), "Ana: " + cash + u',');
    }
};

SOBREMESA_SUITE(NegociosPageTest)

} // namespace sobremesa::monopolio

#include "negocios_test.moc"
