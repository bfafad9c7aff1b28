#include "tests/ui/minesquad/squad_window.h"
#include "tests/ui/minesquad/virtual_pad.h"
#include "ui/minesquad/pad/gamepads.h"

#include <QAction>
#include <QLineEdit>
#include <QTabWidget>

namespace sobremesa::test {

using namespace minesquad;

class SquadPadTest : public QObject
{
    Q_OBJECT

    static constexpr std::array cross{PadInput::CrossUp, PadInput::CrossRight, PadInput::CrossDown,
                                      PadInput::CrossLeft};

    static QString focused()
    {
        const QWidget *widget = QApplication::focusWidget();
        return widget == nullptr ? QString() : widget->objectName();
    }

    /// With the cross alone, trying every way from every control that it comes to.
    static void reach(VirtualPad &pad, const QString &name)
    {
        std::map<QWidget *, int> tried;
        for (int presses = 0; focused() != name; ++presses) {
            if (presses == 2000)
                throw Error("The cross does not lead to " + name);
            pad.press(cross[tried[QApplication::focusWidget()]++ % 4]);
        }
    }

    static void choose(VirtualPad &pad, const QString &name)
    {
        reach(pad, name);
        pad.press(PadInput::A);
    }

    /// The autoplayer's moves, until so many mines are left.
    static void playDownTo(const SquadWindow &window, VirtualPad &pad, int minesLeft)
    {
        const View &view = window.view();
        Autoplayer player(view);
        while (view.minesLeft > minesLeft) {
            if (!window.clock().isRunning() || view.tick > autoplayLimitTicks)
                throw Error("The level has stopped, unfinished.");
            if (const auto action = player.decide().action) {
                PadInput input = action->kind == Action::Kind::Fire ? PadInput::X : PadInput::A;
                if (action->kind < Action::Kind::Plant)
                    input = cross[static_cast<int>(action->direction)];
                pad.hold(PadInput::LeftShoulder, action->kind == Action::Kind::Turn);
                pad.hold(input);
                pad.hold(input, false);
                pad.hold(PadInput::LeftShoulder, false);
            }
            window.clock().advanceBy(tickLength);
        }
        Window::settle();
    }

private slots:
    void initTestCase()
    {
        if (!VirtualPad::canBe())
            QSKIP("It takes the headers of SDL 2.24 or later.");
    }

    void sdlIsNotLoadedOutsideMineSquad()
    {
        Window window;
        for (const char *game : {"muertos", "monopolio", "viuda"})
            window.openGame(game);
        Gamepads::instance().poll();
        QVERIFY(!Gamepads::instance().isLoaded());
        window.openGame("minesquad");
        Gamepads::instance().poll();
        QVERIFY(Gamepads::instance().isLoaded());
    }

    void aPadPlaysFromThePickerToAClearedLevelAndIsUnpluggedOnTheWay()
    {
        SquadWindow window;
        std::optional<VirtualPad> pad(std::in_place);
        QCOMPARE(window.text("padNote"), "A chooses, Start plays");
        choose(*pad, "piper");
        choose(*pad, "easy");
        pad->press(PadInput::Start);
        QCOMPARE(window.view().options.sapper, Sapper::Piper);
        QCOMPARE(window.view().options.difficulty, Difficulty::Easy);
        QCOMPARE(window.text("fireKeys"), "Fire: X");
        pad->press(PadInput::A);
        VERIFY_CONTAINS(window.text("promptText"), "Take a step (stick or cross)");
        pad->press(PadInput::B);
        QVERIFY(!window.text("promptText").contains("Take a step"));
        playDownTo(window, *pad, 12);

        pad.reset();
        QCOMPARE(window.text("curtainTitle"), "Paused");
        QVERIFY(!window.clock().isRunning());
        QCOMPARE(window.text("fireKeys"), "Fire: F / X");

        pad.emplace();
        pad->press(PadInput::Start);
        playDownTo(window, *pad, 0);
        QCOMPARE(window.view().status, Status::Cleared);
        QCOMPARE(focused(), "again");
        pad->press(PadInput::A);
        QCOMPARE(window.text("level"), "Level: 2");
        choose(*pad, "leave");
        QCOMPARE(focused(), "saved");
    }

    void theCrossReachesEveryChoiceOfThePicker()
    {
        SquadWindow window;
        VirtualPad pad;
        for (const char *kind : {"freeKind", "dailyKind", "campaignKind"}) {
            choose(pad, kind);
            for (const auto *button : window.get<GamePage>().findChildren<QAbstractButton *>()) {
                if (button->isVisible() && button->isEnabled() && !button->objectName().isEmpty())
                    reach(pad, button->objectName());
            }
        }
        pad.press(PadInput::Start);
        QVERIFY(window.match() != nullptr);
    }

    void aCodeIsDialledWithThePad()
    {
        const FreeField field{3, 45, 1, 77};
        SquadWindow window;
        VirtualPad pad;
        choose(pad, "freeKind");
        choose(pad, "code");
        const auto &box = window.get<QLineEdit>("code");
        const QString signs = field.code().remove(u'-');
        for (const QChar sign : signs) {
            for (int turns = 0; turns < 32 && box.selectedText() != sign; ++turns)
                pad.press(PadInput::CrossUp);
            pad.press(PadInput::CrossRight);
        }
        pad.press(PadInput::A);
        pad.press(PadInput::Start);
        QCOMPARE(window.view().options.freeField, field);
    }

    void theStickWalksOneWayAtATimeAndIgnoresATremble()
    {
        SquadWindow window;
        VirtualPad pad;
        window.moveOutOn({});
        for (const qreal drift : {0.2, -0.4, 0.3}) {
            pad.lean(drift, -drift);
            window.pass(20);
        }
        QCOMPARE(window.view().sapper, (Walker{{14, 32}, Direction::Up}));
        for (const QPointF stick : {QPointF(0, -1), QPointF(0.75, -0.65), QPointF(0, -0.45)}) {
            pad.lean(stick.x(), stick.y());
            window.pass(14);
        }
        pad.lean(0, 0);
        window.pass(40);
        QCOMPARE(window.view().sapper, (Walker{{14, 29}, Direction::Up}));
    }

    void aHintIsAskedForAndAgreedToWithThePad()
    {
        SquadWindow window(std::nullopt);
        VirtualPad pad;
        pad.press(PadInput::A);
        pad.press(PadInput::A);
        window.pass(1);
        pad.press(PadInput::Y);
        QVERIFY(QTest::qWaitForWindowActive(QApplication::activeModalWidget()));
        pad.press(PadInput::A);
        QVERIFY(window.level().record().assisted);
        VERIFY_CONTAINS(window.text("promptText"), "arrow");
    }

    void buttonsAreReboundAndPromptsFollow()
    {
        SquadWindow window;
        VirtualPad pad(VirtualPad::Make::PlayStation);
        window->window.findChild<QAction *>("settings")->trigger();
        QVERIFY(QTest::qWaitForWindowActive(QApplication::activeModalWidget()));
        window.get<QTabWidget>("sections").setCurrentIndex(2);
        choose(pad, "pad_fire");
        pad.press(PadInput::RightTrigger);
        choose(pad, "pad_beacon");
        pad.press(PadInput::Y);
        QCOMPARE(window.text("pad_hint"), "✕");
        pad.press(PadInput::B);
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        window->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window->window));

        window.moveOutOn({}, [](Setup &setup) { setup.options.level = 2; });
        for (const PadInput input : {PadInput::X, PadInput::RightTrigger, PadInput::Y})
            pad.press(input);
        window.pass(5);
        QCOMPARE(window.view().bullets, 9);
        QCOMPARE(window.view().beacons, 7);
        VERIFY_CONTAINS(window.text("reminder"), "Fire:\u00A0R2");
        QTest::keyClick(window->window.windowHandle(), Qt::Key_P);
        QCOMPARE(window.text("fireKeys"), "Fire: F / X");
    }

    void aJoystickThatSdlDoesNotKnowPlaysOnceAButtonIsPressed()
    {
        SquadWindow window;
        VirtualPad pad(VirtualPad::Make::Unknown);
        window.moveOutOn({});
        for (int times = 0; times < 2; ++times) {
            pad.lean(0, -1);
            pad.lean(0, 0);
            pad.press(PadInput::X);
        }
        pad.press(PadInput::A);
        window.pass(30);
        QCOMPARE(window.view().tiles[(Cell{14, 30})].mark, Mark::WrongBeacon);
    }

    void aBlastIsFeltUnlessRumbleIsOff()
    {
        for (const bool rumbles : {true, false}) {
            SquadWindow window;
            PadMap(window->preferences).setRumbles(rumbles);
            VirtualPad pad;
            window.moveOutOn({{14, 30}});
            pad.press(PadInput::CrossUp);
            pad.press(PadInput::CrossUp);
            window.pass(40);
            QCOMPARE(window.view().craters, 1);
            QCOMPARE(pad.rumbles, rumbles ? QList{0xFFFF} : QList<int>());
        }
    }

    void whatIsPressedInAnotherTabIsForgotten()
    {
        SquadWindow window;
        VirtualPad pad;
        window.openHome();
        pad.hold(PadInput::Start);
        window.openSquad();
        pad.hold(PadInput::Start, false);
        QVERIFY(window.match() == nullptr);
        pad.press(PadInput::Start);
        QVERIFY(window.match() != nullptr);
    }
};

SOBREMESA_SUITE(SquadPadTest)

} // namespace sobremesa::test

#include "pad_test.moc"
