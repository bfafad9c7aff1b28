#include "tests/ui/minesquad/squad_window.h"
#include "ui/minesquad/module.h"

#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>

namespace sobremesa::test {

using namespace minesquad;

class SquadKeysTest : public QObject
{
    Q_OBJECT

    static constexpr Cell home{14, 32};

    /// As a real keyboard sends it, with the key's place.
    static void send(QWidget &widget, QEvent::Type type, int key, int place = 0,
                     bool repeats = false)
    {
        QKeyEvent event(type, key, Qt::NoModifier, place == 0 ? 0 : KeyMap::nativeCodeOf(place), 0,
                        0, {}, repeats);
        QCoreApplication::sendEvent(&widget, &event);
    }

    static void strike(SquadWindow &window, int key, int place)
    {
        send(window.field(), QEvent::KeyPress, key, place);
        send(window.field(), QEvent::KeyRelease, key, place);
        window.pass(20);
    }

private slots:
    void arrowsAndWasdBothWalk()
    {
        SquadWindow window;
        window.moveOutOn({});
        window.tap({Qt::Key_Up, Qt::Key_W, Qt::Key_A, Qt::Key_Left, Qt::Key_A, Qt::Key_S,
                    Qt::Key_Down, Qt::Key_D, Qt::Key_Right});
        QCOMPARE(window.view().sapper.cell, (Cell{13, 31}));
        QCOMPARE(window.sounds().count(Sound::Step), 6);
    }

    void pressesWithinOneTickAreNeitherLostNorDoubled()
    {
        SquadWindow window;
        window.moveOutOn({});
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_F, Qt::Key_Left, Qt::Key_Space})
            window.press(key);
        window.pass(90);
        QCOMPARE(window.view().sapper, (Walker{{14, 30}, Direction::Left}));
        QCOMPARE(window.view().bullets, 9);
        QCOMPARE(window.view().tiles[(Cell{13, 30})].mark, Mark::WrongBeacon);

        // The turn is still in line behind the shot while its key is down.
        window.press(Qt::Key_F);
        QTest::keyPress(&window.field(), Qt::Key_Right);
        window.pass(4);
        QTest::keyRelease(&window.field(), Qt::Key_Right);
        window.pass(40);
        QCOMPARE(window.view().sapper, (Walker{{14, 30}, Direction::Right}));
    }

    void shiftOnlyTurnsAndARightClickTurnsAndPlants()
    {
        SquadWindow window;
        window.moveOutOn({});
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left}) {
            QTest::keyPress(&window.field(), key, Qt::ShiftModifier);
            window.pass(40);
            QTest::keyRelease(&window.field(), key, Qt::ShiftModifier);
        }
        QCOMPARE(window.view().sapper, (Walker{home, Direction::Left}));
        for (const Cell cell : {Cell{15, 33}, Cell{16, 32}, Cell{15, 32}})
            QTest::mouseClick(window.field().viewport(), Qt::RightButton, {},
                              window.field().rectOf(cell).center().toPoint());
        window.pass(5);
        QCOMPARE(window.view().sapper, (Walker{home, Direction::Right}));
        QCOMPARE(window.view().tiles[(Cell{15, 32})].mark, Mark::WrongBeacon);
        QCOMPARE(window.text("beacons"), "Beacons: 7");
    }

    void autoRepeatIsNoNewPress()
    {
        SquadWindow window;
        window.moveOutOn({});
        for (const Qt::Key key : {Qt::Key_F, Qt::Key_Up}) {
            send(window.field(), QEvent::KeyPress, key);
            for (int tick = 0; tick < 40; ++tick) {
                send(window.field(), QEvent::KeyRelease, key, 0, true);
                send(window.field(), QEvent::KeyPress, key, 0, true);
                window.pass(1);
            }
            send(window.field(), QEvent::KeyRelease, key);
        }
        window.pass(120);
        QCOMPARE(window.view().bullets, 9);
        QCOMPARE(window.view().sapper.cell, (Cell{14, 29}));
    }

    void aKeyHeldPastTheEndLeavesTheEndingAlone()
    {
        SquadWindow window;
        window.moveOutOn({{14, 30}, {14, 29}, {14, 28}});
        QTest::keyPress(&window.field(), Qt::Key_Up);
        window.pass(70);
        send(window.get("again"), QEvent::KeyPress, Qt::Key_Down, 0, true);
        QVERIFY(window.get("again").hasFocus());
    }

    void losingTheFocusReleasesEveryKeyAndPauses()
    {
        SquadWindow window;
        window.moveOutOn({});
        QTest::keyPress(&window.field(), Qt::Key_Up);
        window.pass(5);
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        QCOMPARE(window.text("curtainTitle"), "Paused");
        window.pass(100);
        QCOMPARE(window.view().tick, 5);

        window->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window->window));
        window.press(Qt::Key_Return);
        window.pass(100);
        QCOMPARE(window.view().sapper, (Walker{{14, 31}, Direction::Up}));
    }

    void wasdKeepsItsPlaceOnOtherLayouts()
    {
        SquadWindow window;
        window.moveOutOn({});
        strike(window, Qt::Key_W, 0x2C); // AZERTY's W is on the bottom row.
        QCOMPARE(window.view().sapper.cell, home);
        strike(window, Qt::Key_Z, 0x11);
        strike(window, 0x426, 0x11); // Russian
        strike(window, Qt::Key_Z, 0x11);
        strike(window, Qt::Key_Q, 0x1E);
        QCOMPARE(window.view().sapper, (Walker{{14, 29}, Direction::Left}));
        window.press(Qt::Key_P);
        VERIFY_CONTAINS(window.text("walkKeys"), "Z Q S D");
    }

    void theKeypadMeansTheSameWhateverNumLockSays()
    {
        SquadWindow window;
        QKeyEvent home(QEvent::KeyPress, Qt::Key_Home, Qt::KeypadModifier);
        KeyMap(window->preferences).bind(KeyMap::Binding::of(Control::Fire, 0), home);
        window.moveOutOn({});
        for (const Qt::Key key : {Qt::Key_8, Qt::Key_Up, Qt::Key_7, Qt::Key_Home}) {
            window.press(key, Qt::KeypadModifier);
            window.pass(20);
        }
        window.tap({Qt::Key_8, Qt::Key_7, Qt::Key_Home, Qt::Key_P});
        QCOMPARE(window.view().sapper.cell, (Cell{14, 30}));
        QCOMPARE(window.view().bullets, 8);
        QCOMPARE(window.text("fireKeys"), "Fire: Num 7 / X");
    }

    void aRunFollowsTroddenGroundAndStopsAtItsEnd()
    {
        SquadWindow window;
        window.moveOutOn({});
        window.tap({Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left});
        QTest::keyPress(&window.field(), Qt::Key_R);
        QTest::keyPress(&window.field(), Qt::Key_Right);
        window.pass(200);
        QCOMPARE(window.view().sapper, (Walker{home, Direction::Down}));
    }

    void pauseHidesTheFieldSavesAndStopsTheClock()
    {
        SquadWindow window;
        window.moveOutOn({});
        const QSignalSpy saves(&window.get<GamePage>(), &GamePage::paused);
        window.pass(3);
        window.press(Qt::Key_Escape);
        QVERIFY(!window.find("field") && !window.clock().isRunning());
        QCOMPARE(saves.size(), 1);
        window.press(Qt::Key_P);
        QVERIFY(window.field().hasFocus() && window.clock().isRunning());
        window.click("pause");
        QVERIFY(!window.find("field"));
        window.click("go");
        window.get<QTabWidget>("tabs").setCurrentIndex(0);
        QVERIFY(!window.clock().isRunning());
        window.openSquad();
        QCOMPARE(window.text("curtainTitle"), "Paused");
    }

    void everyKeyCanBeRebound()
    {
        SquadWindow window;
        const std::unique_ptr<QWidget> settings(
            gameModule().makeSettings({window->roster, window->preferences, window->sounds}));
        const auto rebind = [&](const char *name, int key, int place) {
            auto *button = settings->findChild<QPushButton *>(name);
            button->click();
            send(*button, QEvent::KeyPress, key, place);
            return button->text();
        };
        QCOMPARE(rebind("up1", Qt::Key_I, 0x17), "I");
        QCOMPARE(rebind("fire1", Qt::Key_Space, 0x39), "Space");
        QCOMPARE(settings->findChild<QPushButton *>("beacon1")->text(), "F");
        QCOMPARE(rebind("hint1", Qt::Key_Escape, 0x01), "H");
        for (const char *code : {"es", "en"}) {
            window.switchLanguage(code);
            QVERIFY(settings->minimumSizeHint().boundedTo({520, 350}) ==
                    settings->minimumSizeHint());
        }

        window.moveOutOn({});
        window.tap({Qt::Key_Up, Qt::Key_I, Qt::Key_Space, Qt::Key_F});
        QCOMPARE(window.view().sapper.cell, (Cell{14, 31}));
        QCOMPARE(window.view().bullets, 9);
        QCOMPARE(window.view().beacons, 7);
        settings->findChild<QPushButton *>("usualKeys")->click();
        window.tap({Qt::Key_Up});
        QCOMPARE(window.view().sapper.cell, (Cell{14, 30}));
    }

    void theClockCountsTimeAndDoesNotRaceAfterAStall()
    {
        using namespace std::chrono_literals;
        SquadWindow window;
        window.moveOutOn({});
        for (int frame = 0; frame < 143; ++frame)
            window.clock().advanceBy(7ms);
        QCOMPARE(window.view().tick, 60);
        window.clock().advanceBy(1h);
        QCOMPARE(window.view().tick, 66);
    }
};

SOBREMESA_SUITE(SquadKeysTest)

} // namespace sobremesa::test

#include "keys_test.moc"
