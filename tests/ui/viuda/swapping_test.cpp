#include "core/viuda/evaluator.h"
#include "tests/ui/viuda/viuda_window.h"
#include "ui/viuda/wording.h"

namespace sobremesa::viuda {

class SwappingTest : public QObject
{
    Q_OBJECT

    static constexpr auto swapLine = "Guest takes the eight of clubs and leaves the king of clubs.";

    static void reachFaceUp(const ViudaWindow &window)
    {
        window.start();
        window.clickAndWait("pass");
    }

    static void dragOver(const ViudaWindow &window, const QString &from, const QString &to,
                         bool drops)
    {
        QWidget &card = window.get(from);
        const QPoint target =
            card.mapFromGlobal(window.get(to).mapToGlobal(window.get(to).rect().center()));
        QTest::mousePress(&card, Qt::LeftButton);
        QMouseEvent move(QEvent::MouseMove, target, card.mapToGlobal(target), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(&card, &move);
        if (drops)
            QTest::mouseRelease(&card, Qt::LeftButton, {}, target);
    }

    static QString verdictOn(const QStringList &hands, const QList<bool> &lost)
    {
        Showdown showdown;
        for (int seat = 0; seat < hands.size(); ++seat)
            showdown.seats[seat] = {parseHand(hands[seat]), strengthOf(parseHand(hands[seat]), {}),
                                    lost[seat]};
        return Wording::verdict(showdown, {"Ana", "Beto", "Caro"});
    }

private slots:
    void twoClicksShowTheHandBeforeTheSwapIsMade()
    {
        ViudaWindow window;
        reachFaceUp(window);
        const int moves = window.game().moveCount();
        window.click("middle3");
        window.click("seat1card1");
        QCOMPARE(window.text("handName"), "After the swap: Pair of kings");
        window.click("seat1card4");
        QCOMPARE(window.text("handName"), "After the swap: Three sixes");
        QCOMPARE(window.game().moveCount(), moves);
        window.click("swap");
        VERIFY_CONTAINS(window.text("log"), swapLine);
    }

    void aCardCanBeDraggedEitherWay()
    {
        for (const bool upwards : {true, false}) {
            ViudaWindow window;
            reachFaceUp(window);
            const int moves = window.game().moveCount();
            dragOver(window, "seat1card4", "plate3", true);
            dragOver(window, "seat1card4", "seat1card1", true);
            dragOver(window, "seat1card1", "middle3", false);
            QCOMPARE(window.text("handName"), "After the swap: Pair of kings");
            QTest::mouseRelease(&window.get("seat1card1"), Qt::LeftButton, {}, {-90, 0});
            QCOMPARE(window.game().moveCount(), moves);
            dragOver(window, upwards ? "seat1card4" : "middle3", upwards ? "middle3" : "seat1card4",
                     true);
            VERIFY_CONTAINS(window.text("log"), swapLine);
        }
    }

    void arrowsOrDigitsChooseTheCards()
    {
        using enum Qt::Key;
        for (const QList<Qt::Key> &keys :
             {QList{Key_Left, Key_Left, Key_Space, Key_Up, Key_Left, Key_Return, Key_Return},
              QList{Key_1, Key_Escape, Key_4, Key_3, Key_S}}) {
            ViudaWindow window;
            reachFaceUp(window);
            for (const Qt::Key key : keys)
                window.press(key);
            VERIFY_CONTAINS(window.text("log"), swapLine);
        }
    }

    void aMoveThatIsNotOfferedSaysWhy()
    {
        ViudaWindow window;
        window.start();
        QVERIFY(!window.offers("knock"));
        VERIFY_CONTAINS(window.get("knock").toolTip(), "face down");
        QTest::mouseClick(&window.get("knock"), Qt::LeftButton);
        VERIFY_CONTAINS(window.text("detail"), "face down");
        window.clickAndWait("pass");
        window.type("s");
        VERIFY_CONTAINS(window.text("detail"), "First choose");
    }

    void theForcedSwapIsUnmistakable()
    {
        ViudaWindow window;
        window.start();
        while (!window.game().table().isPlaying() || !window.game().table().knocker)
            window.playByMouse();
        QCOMPARE(window.text("heading"), "You must swap!");
        VERIFY_CONTAINS(window.text("banner"), "¡Toco!");
        QVERIFY(!window.offers("pass") && !window.offers("knock"));
        VERIFY_CONTAINS(window.get("pass").toolTip(), "must swap");
    }

    void inputDuringAnAnimationIsNeitherLostNorDoubled()
    {
        ViudaWindow window;
        window.start();
        // So slow that every move below is made while the one before is still in the air.
        window->preferences.setPacePercent(400);
        for (int turn = 0; turn < 3; ++turn)
            window.game().play(Pass{});
        window.click("seat1card4");
        window.game().play(Pass{});
        window.click("middle3");
        const int moves = window.game().moveCount();
        window.press(Qt::Key_Return);
        window.press(Qt::Key_Return);
        QCOMPARE(window.game().moveCount(), moves + 1);
        VERIFY_CONTAINS(window.text("log"), swapLine);
        // The cards are still on their way, yet the table already names them where they will land.
        QCOMPARE(window.scene().hand(0), parseHand("6s 6c Ad 8c 3s"));
        VERIFY_CONTAINS(window.text("middle3"), "The king of clubs");
        const auto pictureOfPlace = [&] {
            return window.get("table").grab(window.get("middle3").geometry()).toImage();
        };
        const QImage inTheAir = pictureOfPlace();
        auto &table = window.get<TableView>();
        table.showScene(table.scene(), 0);
        QVERIFY(pictureOfPlace() != inTheAir);
    }

    void aDoubleClickOrAHeldKeyMakesOneMove()
    {
        ViudaWindow window;
        reachFaceUp(window);
        const int moves = window.game().moveCount();
        QTest::mouseDClick(&window.get("pass"), Qt::LeftButton);
        QTest::mouseRelease(&window.get("pass"), Qt::LeftButton);
        QKeyEvent held(QEvent::KeyPress, Qt::Key_P, {}, "p", true);
        QApplication::sendEvent(&window.get("seat1card1"), &held);
        QCOMPARE(window.game().moveCount(), moves);
    }

    void theLastMoveIsSeenBeforeTheShowdown()
    {
        ViudaWindow window;
        window.start();
        window->preferences.setPacePercent(400);
        while (window.game().table().isPlaying())
            window.game().play(Pass{});
        QCOMPARE(window.cardsShown(2), 0);
        QVERIFY(!window.text("log").contains("Showdown"));
        window.press(Qt::Key_Return);
        QCOMPARE(window.cardsShown(2), 5);
        VERIFY_CONTAINS(window.text("log"), "Showdown: everyone passed");
        QCOMPARE(window.game().table().round, 1);
    }

    void sortingCanBeTurnedOff()
    {
        ViudaWindow window;
        window.start();
        QCOMPARE(window.scene().hand(0), parseHand("6s 6c Ad Kc 3s"));
        window.click("sort");
        QCOMPARE(window.scene().hand(0), window.game().viewFor({0}).hand);
        QVERIFY(window.scene().hand(0) != parseHand("6s 6c Ad Kc 3s"));
    }

    void theHintNamesItsDraw()
    {
        const View view{
            .table = {.setup = {.wilds = false}, .phase = Phase::FaceUp, .chips = {3, 3}},
            .hand = parseHand("Kh 9h 4h Qs 7c"),
            .middle = parseHand("2h Jc 8d 6s 3s")};
        QCOMPARE(
            Wording::advice(adviceFor(view, *parseCommand("swap 7c 2h"), 1, 4), view),
            "Swap the seven of clubs for the two of hearts. You are then one heart from a flush. Risk of ending lowest: about 25%.");
    }

    void theVerdictSaysWhyTheLowestLost()
    {
        VERIFY_CONTAINS(
            verdictOn({"Kc Kd 9h 4s 3c", "Ac Qd 9s 4c 3d", "2c 2d 2h 6s 5c"}, {false, true, false}),
            "Beto has the lowest hand and loses a chip. “High card” ranks below “Pair”.");
        VERIFY_CONTAINS(verdictOn({"Kc Kd 9h 4s 3c", "Kh Ks 9s 5c 2d"}, {true, false}),
                        "the four loses to the five");
        VERIFY_CONTAINS(verdictOn({"Kc Kd 9h 4s 3c", "Kh Ks 9s 4c 3d"}, {true, true}),
                        "Ana and Beto tie");
        VERIFY_CONTAINS(verdictOn({"Kc Kd 9h 4s 3c", "Kh Ks 9s 4c 3d"}, {false, false}),
                        "nobody loses");
        test::language().setCode("es");
        QCOMPARE(Wording::hand(strengthOf(parseHand("2c 9h 9d 4s 4c"), Rank::Two)),
                 "Casa llena, nueves y cuatros");
    }
};

SOBREMESA_SUITE(SwappingTest)

} // namespace sobremesa::viuda

#include "swapping_test.moc"
