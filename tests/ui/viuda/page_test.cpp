#include "core/match/ranking.h"
#include "tests/ui/viuda/viuda_window.h"
#include "ui/common/keys.h"
#include "ui/viuda/card_art.h"
#include "ui/viuda/module.h"

#include <QDialog>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabWidget>

namespace sobremesa::viuda {

class PageTest : public QObject
{
    Q_OBJECT

    static void setChips(const ViudaWindow &window, int chips)
    {
        window.get("chips").setFocus();
        window.get<QSpinBox>("chips").selectAll();
        window.type(QString::number(chips));
    }

    static Record twoPeople(bool finished)
    {
        ViudaMatch match(gameRules().newRecord({{}, {}}, {{"chips", 1}}, 7));
        for (int move = 0; move < (finished ? 4 : 1); ++move)
            match.play(Pass{});
        return match.record();
    }

private slots:
    void theHintsKeyWorksOnARussianLayout()
    {
        ViudaWindow window;
        window.start();
        QKeyEvent key(QEvent::KeyPress, 0x420, {}, 0x23 + nativeCodeOffset, 0, 0, "р");
        QCoreApplication::sendEvent(QApplication::focusWidget(), &key);
        window.waitUntil([&] {
            return isAssisted(window.game().record(), {}) || window.find<QDialog>() != nullptr;
        });
    }

    void jumboIndicesChangeEveryFaceAndTellThemAllApart()
    {
        const auto picture = [](Card card, bool isJumbo) {
            QImage image(50, 70, QImage::Format_RGB32);
            image.fill(Qt::black);
            QPainter painter(&image);
            paintCard(painter, image.rect(), card, {.isJumbo = isJumbo});
            return image;
        };
        QList<QImage> faces;
        for (const QChar rank : QString("23456789TJQKA")) {
            for (const QChar suit : QString("cdhs")) {
                const Card card = parseCard(QString(rank) + suit).value();
                const QImage face = picture(card, true);
                QVERIFY(face != picture(card, false) && !faces.contains(face));
                faces.append(face);
            }
        }
    }

    void enterAloneDealsTheStandardTable()
    {
        ViudaWindow window;
        window.press(Qt::Key_Return);
        window.waitForPerson();
        QCOMPARE(window.game().mode(), "standard");
        QCOMPARE(window.text("round"), "Round 1. Wild: aces");
        QCOMPARE(window.text("plate2"), "Jaguar, 3 chips, Dealer");
        QCOMPARE(window.text("handName"), "Three sixes");
        QCOMPARE(window.text("seat1card3"),
                 "The ace of diamonds, wild, counts as the six of diamonds (held by Guest)");
        QCOMPARE(window.text("middle1"), "Face-down card (in the middle)");
        QCOMPARE(window.cardsShown(2), 0);
        QCOMPARE(window.text("log"),
                 "Round 1: aces are wild\nJaguar deals.\nTecolote passes.\nCoyote passes.");
    }

    void aWholeMatchByMouse()
    {
        ViudaWindow window;
        QSignalSpy sounds(&window->sounds, &SoundBoard::played);
        window.start();
        int showdowns = 0;
        while (!window.offers("skip") && !window.offers("again")) {
            window.playByMouse();
            if (window.game().table().phase != Phase::Showdown)
                continue;
            ++showdowns;
            VERIFY_CONTAINS(window.text("detail"), "lowest hand");
            QMap<int, Strength> byHeight;
            for (const Seat seat : {Seat{0}, Seat{1}, Seat{2}, Seat{3}}) {
                if (const auto shown = window.game().showdown()->seats[seat.index]) {
                    QCOMPARE(window.cardsShown(seat.number()), 5);
                    byHeight[window.get(QString("plate%1").arg(seat.number())).y()] =
                        shown->strength;
                }
            }
            QVERIFY(std::is_sorted(byHeight.begin(), byHeight.end(), std::greater()));
        }
        QVERIFY(showdowns >= 3);
        VERIFY_CONTAINS(window.text("log"), "Guest has no chips left and is out.");
        QCOMPARE(window.text("next"), "Keep watching");

        window.click("skip");
        window.waitUntil([&] { return window.offers("again"); });
        QCOMPARE(window.text("podium"),
                 "Tecolote wins!\n1. Tecolote: 2 chips\n2. Coyote: Round 10\n"
                 "3. Jaguar: Round 7\n4. Guest: Round 4");
        window.click("details");
        QCOMPARE(window.text("log").split(u'\n').filter("is out").join(u' ').remove(
                     " has no chips left and is out."),
                 "Guest Jaguar Coyote");
        window.press(Qt::Key_Return);
        QCOMPARE(window.ended().size(), 1);
        for (const Sound sound : {Sound::Deal, Sound::Card, Sound::Knock, Sound::Loss, Sound::Lose})
            QVERIFY(sounds.contains({QVariant::fromValue(sound)}));
        window.clickAndWait("again");
        QCOMPARE(window.game().table().round, 1);
    }

    void aWholeMatchByKeysAndHints()
    {
        ViudaWindow window;
        window.click("seats2");
        window.choose("seat2", "Computer: hard");
        window.click("knockAfterSwap");
        window.click("wholeHandSwap");
        setChips(window, 2);
        window.press(Qt::Key_Return);
        for (window.waitForPerson(); !window.game().isFinished(); window.waitForPerson()) {
            if (!window.offers("next")) {
                window.type("h");
                window.waitUntil([&] { return window.text("heading") == "Hint"; });
                VERIFY_CONTAINS(window.text("detail"), "Risk of ending lowest");
            }
            const int moves = window.game().moveCount();
            window.press(Qt::Key_Return);
            QVERIFY(window.game().moveCount() > moves);
        }
        QVERIFY(window.game().record().result->assisted);
        VERIFY_CONTAINS(window.text("banner"), "wins!");

        window.restart();
        window.openGame("viuda");
        window.start();
        QCOMPARE(window.game().table().setup, (Setup{2, 2, true, true, true}));
        QCOMPARE(window.game().levelOf({1}), Level::Hard);
    }

    void computersAlonePlayToTheEnd()
    {
        ViudaWindow window;
        window.click("seats5");
        window.choose("seat1", "Computer: easy");
        window.click("play");
        window.waitUntil([&] { return window.offers("again"); });
        QVERIFY(window.game().isFinished());
    }

    void aPersonWhoIsOutCanWatchTheRest()
    {
        ViudaWindow window;
        setChips(window, 1);
        window.start();
        while (!window.offers("skip"))
            window.playByMouse();
        const int round = window.game().table().round;
        window.click("next");
        window.waitUntil([&] { return window.offers("again"); });
        QVERIFY(window.game().table().round > round);
    }

    void theLastLapIsAnnounced()
    {
        ViudaWindow window;
        window.start();
        window->preferences.setPacePercent(400);
        ViudaMatch &game = window.game();
        for (game.play(TakeWidow{}); game.table().lap() < lastLap;) {
            QCOMPARE(window.text("banner"), "The widow");
            const View view = game.viewFor(game.table().turn);
            game.play(Swap{view.hand->front(), view.middle->front()});
        }
        QCOMPARE(window.text("banner"), "Last lap!");
        VERIFY_CONTAINS(window.announced(), "The last lap begins.");
    }

    void aCurtainHidesEachHandBetweenTurns()
    {
        ViudaWindow window;
        window.click("seats2");
        window.choose("seat2", "Guest");
        window.start();
        for (int turn = 0; turn < 3; ++turn) {
            const int mover = window.game().table().turn.number();
            QCOMPARE(window.cardsShown(1) + window.cardsShown(2), 0);
            QVERIFY(!window.scene().hand(mover - 1) && !window.offers("pass"));
            window.press(Qt::Key_Return);
            QCOMPARE(window.cardsShown(mover), 5);
            QCOMPARE(window.cardsShown(3 - mover), 0);
            window.clickAndWait("pass");
        }
        window.click("reveal");
        window.get<QTabWidget>("tabs").setCurrentIndex(0);
        window.openGame("viuda");
        QVERIFY(window.offers("reveal"));
    }

    void aReplayOpensTheHandsOnlyOfAFinishedMatch()
    {
        ViudaWindow window;
        const std::unique_ptr<GamePage> page(
            gameModule().makePage({window->roster, window->preferences, window->sounds}));
        const auto handsShown = [&](const Record &record) {
            const Replay replay(gameRules(), record);
            page->present(&replay.match(), GamePage::Role::Watching);
            const Scene scene = page->findChild<TableView *>()->scene();
            page->lookAway();
            return std::pair(scene.hand(0).has_value(), scene.hand(1).has_value());
        };
        QCOMPARE(handsShown(twoPeople(true)), std::pair(true, true));
        Record unfinished = twoPeople(false);
        QCOMPARE(handsShown(unfinished), std::pair(false, false));
        unfinished.seats[0] = {.kind = Participant::Kind::Computer, .level = "easy"};
        QCOMPARE(handsShown(unfinished), std::pair(false, true));
    }

    void aMatchResumesWhereItWas()
    {
        ViudaWindow window;
        window.start();
        window.clickAndWait("pass");
        const QString shown = window.allText();
        window.restart();
        window.continueSaved();
        QCOMPARE(window.allText(), shown);
    }

    void nothingMovesBehindTheChartOrAnotherTab()
    {
        ViudaWindow window;
        window.start();
        const ViudaMatch &match = window.game();
        // At this pace the computer players would otherwise move at the first chance.
        const auto passAndThen = [&](const std::function<void()> &coverTheTable) {
            QTest::mouseClick(&window.get("pass"), Qt::LeftButton);
            const int moves = match.moveCount();
            coverTheTable();
            for (int turn = 0; turn < 10; ++turn)
                ViudaWindow::settle();
            QCOMPARE(match.moveCount(), moves);
            QVERIFY(match.table().turn != Seat{0});
        };
        passAndThen([&] { QTest::mouseClick(&window.get("showChart"), Qt::LeftButton); });
        QCOMPARE(window.text("kind7"), "7. Three of a kind. Your hand. Three of a rank.");
        window.press(Qt::Key_Escape);
        window.waitForPerson();
        QCOMPARE(match.table().turn, Seat{0});

        passAndThen([&] { window.get<QTabWidget>("tabs").setCurrentIndex(0); });
        const int moves = match.moveCount();
        window.openGame("viuda");
        window.waitForPerson();
        QVERIFY(match.moveCount() > moves);
    }

    void aChangeOfLanguageRewritesEverything()
    {
        ViudaWindow window;
        window.playAs("<b>A&B 50%1");
        window.start();
        window.clickAndWait("pass");
        const QString english = window.allText();
        VERIFY_CONTAINS(english, "<b>A&B 50%1 passes.");
        window.switchLanguage("es");
        QCOMPARE(window.text("handName"), "Tercia de seises");
        QCOMPARE(window.text("seat1card4"), "El rey de tréboles (mano de <b>A&B 50%1)");
        VERIFY_CONTAINS(window.text("log"),
                        "Coyote toma la reina de diamantes y deja el tres de diamantes.");
        for (const QWidget *widget : window.get<GamePage>().findChildren<QWidget *>()) {
            const QString texts =
                test::textOf(*widget) + widget->toolTip() + widget->accessibleDescription();
            QVERIFY2(!texts.contains(QRegularExpression(R"(\b([Tt]he|of|[Yy]our?)\b)")),
                     qPrintable(texts));
        }
        window.switchLanguage("en");
        QCOMPARE(window.allText(), english);
    }

    void theFullestPageFitsTheSmallestWindow()
    {
        for (const char *code : {"en", "es"}) {
            ViudaWindow window;
            window.playAs(QString(80, u'W'));
            window.switchLanguage(code);
            for (const char *name : {"seats9", "potAndLife", "knockAfterSwap", "wholeHandSwap"})
                window.click(name);
            const auto fits = [&] {
                ViudaWindow::settle();
                return window.get<GamePage>().visibleRegion().boundingRect() ==
                       window.get<GamePage>().rect();
            };
            QVERIFY(fits());
            window.start();
            while (window.game().table().round < 3) {
                QVERIFY(fits());
                for (const QLabel *label :
                     {window.find<QLabel>("heading"), window.find<QLabel>("detail")})
                    QVERIFY(label != nullptr &&
                            label->heightForWidth(label->width()) <= label->height());
                window.playByMouse();
            }
        }
    }

    void fourColoursApplyAtOnce()
    {
        ViudaWindow window;
        window.start();
        const auto picture = [&] {
            return window.get("table").grab(window.get("seat1card2").geometry()).toImage();
        };
        const QImage black = picture();
        const std::unique_ptr<QWidget> box(
            gameModule().makeSettings({window->roster, window->preferences, window->sounds}));
        QTest::keyClick(box->findChild<QWidget *>("fourColours"), Qt::Key_Space);
        QVERIFY(picture() != black);
        window.click("newMatch");
        QVERIFY(window.get<QAbstractButton>("fourColours").isChecked());
    }
};

SOBREMESA_SUITE(PageTest)

} // namespace sobremesa::viuda

#include "page_test.moc"
