#include "tests/ui/minesquad/squad_window.h"
#include "ui/minesquad/minimap.h"

namespace sobremesa::test {

using namespace minesquad;

class SquadMouseTest : public QObject
{
    Q_OBJECT

    static void clickOn(const SquadWindow &window, Cell cell,
                        Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(window.field().viewport(), button, {},
                          window.field().rectOf(cell).center().toPoint());
    }

    static void loseOnAProvenMine(SquadWindow &window)
    {
        window.moveOutOn({{14, 30}, {14, 29}},
                         [](Setup &setup) { setup.options.sapper = Sapper::Piper; });
        window.tap({Qt::Key_Up, Qt::Key_Up, Qt::Key_Up});
    }

private slots:
    void theMouseAloneClearsALevel()
    {
        SquadWindow window;
        for (const char *button : {"calm", "play", "go"})
            window.click(button);
        const View &view = window.view();
        for (int clicks = 0; view.status == Status::Playing; ++clicks) {
            QVERIFY(clicks < 2000);
            const Hint hint = findHint(view).value_or(Hint());
            clickOn(window, hint.cell,
                    hint.kind == Hint::Kind::Mine ? Qt::RightButton : Qt::LeftButton);
            const Tile &tile = view.tiles[hint.cell];
            const auto isDone = [&] {
                return hint.kind == Hint::Kind::Mine ? tile.hadMine() : tile.trodden;
            };
            for (int tick = 0; tick < 3000 && !isDone(); ++tick)
                window.clock().advanceBy(tickLength);
        }
        QVERIFY(view.isFlawless());
    }

    void aClickCrossesOnlyWhatHasBeenShownSafe()
    {
        SquadWindow window;
        window.moveOutOn({});
        // There is no mine on the way, but nothing says so.
        clickOn(window, {14, 29});
        window.pass(80);
        QCOMPARE(window.view().sapper.cell, (Cell{14, 32}));
        QCOMPARE(window.sounds().last(), Sound::Refuse);

        window.tap({Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left});
        clickOn(window, {14, 32});
        window.pass(90);
        QCOMPARE(window.view().sapper.cell, (Cell{14, 32}));
        QVERIFY(!window.view().tiles[(Cell{13, 31})].trodden &&
                !window.view().tiles[(Cell{12, 31})].trodden);
        clickOn(window, {11, 30}, Qt::RightButton);
        window.pass(90);
        QCOMPARE(window.view().sapper, (Walker{{12, 30}, Direction::Left}));
        QCOMPARE(window.view().tiles[(Cell{11, 30})].mark, Mark::WrongBeacon);
    }

    void theSecondOfADoubleClickStepsOntoNothingNew()
    {
        SquadWindow window;
        window.moveOutOn({});
        QMouseEvent second(QEvent::MouseButtonDblClick, window.field().rectOf({14, 31}).center(),
                           {}, Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.field().viewport(), &second);
        window.pass(30);
        QCOMPARE(window.view().sapper.cell, (Cell{14, 32}));
    }

    void aClickOnAnEnemyFiresAtIt()
    {
        SquadWindow window;
        window.moveOutOn({}, [](Setup &setup) {
            setup.options.calm = false;
            setup.field.layout.patrols = {{Gait::Liner, {{20, 32}, {21, 32}}}};
        });
        clickOn(window, window.view().enemies[0].walker.cell);
        window.pass(60);
        QCOMPARE(window.view().enemies[0].lives, 0);
        QCOMPARE(window.view().sapper, (Walker{{14, 32}, Direction::Right}));
    }

    void aLostFieldIsScrolledByKeysDragsAndTheMinimap()
    {
        SquadWindow window;
        loseOnAProvenMine(window);
        window.click("details");
        const auto isInSight = [&](Cell cell) {
            return QRectF(window.field().rect()).contains(window.field().rectOf(cell));
        };
        constexpr Cell farMine{14, 7};
        QVERIFY(!isInSight(farMine));
        QTest::keyPress(&window.field(), Qt::Key_W);
        window.pass(90);
        QTest::keyRelease(&window.field(), Qt::Key_W);
        window.pass(1);
        QVERIFY(isInSight(farMine) && !window.clock().isRunning());

        QWidget *viewport = window.field().viewport();
        const qreal top = window.field().rectOf(farMine).top();
        QTest::mousePress(viewport, Qt::LeftButton, {}, {200, 300});
        QTest::mouseMove(viewport, {200, 200});
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, {200, 200});
        QVERIFY(std::abs(window.field().rectOf(farMine).top() - (top - 100)) <= 1);

        auto &minimap = window.get<Minimap>();
        QCOMPARE(minimap.signAt(farMine), Minimap::Sign::Mine);
        QTest::mouseClick(&minimap, Qt::LeftButton, {},
                          {minimap.width() / 2, minimap.height() - 2});
        QVERIFY(isInSight({14, 39}));
        window.press(Qt::Key_Escape);
        QVERIFY(window.get("again").hasFocus());
    }

    void theFatalStepIsExplained()
    {
        SquadWindow window;
        loseOnAProvenMine(window);
        window.click("details");
        VERIFY_CONTAINS(window.text("promptText"),
                        "The circled numbers proved a mine under the arrow.");
    }
};

SOBREMESA_SUITE(SquadMouseTest)

} // namespace sobremesa::test

#include "mouse_test.moc"
