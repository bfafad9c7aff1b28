#include "tests/ui/minesquad/squad_window.h"
#include "ui/minesquad/minimap.h"

namespace sobremesa::test {

using namespace minesquad;

class SquadFieldTest : public QObject
{
    Q_OBJECT

    static const Minimap &minimap(const Window &window)
    {
        return static_cast<const Minimap &>(window.get("minimap"));
    }

    static QImage groundImage(Ground &ground, const Camera &camera)
    {
        QImage image(camera.size, QImage::Format_RGB32);
        QPainter painter(&image);
        ground.paint(painter, camera);
        return image;
    }

    /// Unscaled, with the sapper in the middle.
    static QImage actorsImage(Actors &actors, const View &view)
    {
        Camera camera{{160, 160}};
        camera.centreOn(placeOf(view.sapper.cell));
        QImage image(camera.size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        actors.paint(painter, {view, camera});
        return image;
    }

private slots:
    void aScoutedMineAndAScoutedZeroAreTheSameOnScreen()
    {
        constexpr Cell blank{15, 30};
        QList<QImage> pictures;
        QList<QList<Sound>> sounds;
        // The same cell as a mine, as a zero, and to show that the pictures can differ, as a one.
        for (const std::vector<Cell> &mines : {std::vector{blank}, {}, {{16, 29}}}) {
            SquadWindow window;
            window.moveOutOn(mines);
            window.tap({Qt::Key_Up});
            QVERIFY(window.view().tiles[blank].scouted);
            QCOMPARE(minimap(window).signAt(blank) == Minimap::Sign::Clear, pictures.size() < 2);
            pictures.append(window.pictureOf(blank));
            sounds.append(window.sounds());
        }
        QCOMPARE(pictures[0], pictures[1]);
        QCOMPARE(sounds[0], sounds[1]);
        QVERIFY(pictures[2] != pictures[1]);
    }

    void fogNumbersAndMarksEachChangeACellsLook()
    {
        SquadWindow window;
        window.moveOutOn({{14, 28}});
        constexpr Cell watched{13, 29};
        const QImage fogged = window.pictureOf(watched);
        window.tap({Qt::Key_Up, Qt::Key_Up, Qt::Key_Up});
        const QImage numbered = window.pictureOf(watched);
        QCOMPARE(minimap(window).signAt(watched), Minimap::Sign::OpenNumber);
        QCOMPARE(minimap(window).signAt({5, 20}), Minimap::Sign::Fog);
        window.tap({Qt::Key_Space});
        QVERIFY(fogged != numbered && numbered != window.pictureOf(watched));
        QCOMPARE(minimap(window).signAt(watched), Minimap::Sign::Clear);
        QCOMPARE(minimap(window).signAt({14, 28}), Minimap::Sign::Beacon);
        QCOMPARE(window.sounds().last(), Sound::Beacon);
        window.press(Qt::Key_P);
        QCOMPARE(minimap(window).signAt({14, 28}), Minimap::Sign::Fog);
    }

    void onlyPipersMinimapShowsEnemiesAndPickUps()
    {
        for (const bool isPiper : {false, true}) {
            SquadWindow window;
            window.click(isPiper ? "piper" : "blaze");
            window.moveOut();
            QCOMPARE(minimap(window).signAt(window.view().enemies[0].walker.cell) ==
                         Minimap::Sign::Enemy,
                     isPiper);
            QCOMPARE(minimap(window).signAt(window.view().pickUps[0].cell) == Minimap::Sign::PickUp,
                     isPiper);
        }
    }

    void theCameraFollowsTheSapper()
    {
        SquadWindow window;
        window.moveOutOn({});
        window.tap({Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up});
        window.pass(60);
        const QPointF middle = QRectF(window.field().rect()).center();
        QVERIFY((window.field().rectOf({14, 27}).center() - middle).manhattanLength() <= 2);
    }

    void scrollingDrawsTheSameAsBakingAfresh()
    {
        State state = start(newSetup({.level = 5}, 1), 1);
        Autoplayer player(state.view);
        Ground scrolled(state.view);
        Events events;
        Camera camera = Camera::showing({333, 250}, {7, 7});
        for (int frame = 0; frame < 40; ++frame) {
            for (int tick = 0; tick < 37; ++tick)
                play(state, player.decide(), events);
            scrolled.follow(state.view);
            camera.centreOn(placeOf(state.view.sapper, 0));
            Ground fresh(state.view);
            QCOMPARE(groundImage(scrolled, camera), groundImage(fresh, camera));
        }
    }

    void pixelsAreWholeAtEveryDisplayScale()
    {
        const QImage sheet = sheetNamed("mine");
        for (const qreal scale : {1.0, 1.25, 1.5, 2.0}) {
            QImage image(QSize(40, 40) * scale, QImage::Format_ARGB32_Premultiplied);
            image.setDevicePixelRatio(scale);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            paintSprite(painter, QRectF(0, 0, 40, 40), {"mine"});
            const int side = image.width() / 16 * 16;
            const int margin = (image.width() - side) / 2;
            image.setDevicePixelRatio(1);
            QCOMPARE(image.copy(margin, margin, side, side), sheet.scaled(side, side));
        }
        for (const QSize size :
             {QSize(780, 520), QSize(3000, 300), QSize(3300, 2000), QSize(200, 2000)}) {
            const int side = Camera::showing(size, {11, 13}).cellSide();
            QVERIFY(side * fieldWidth >= size.width() && side * fieldHeight >= size.height());
        }
    }

    void aRecordsOwnTerrainIsDrawn()
    {
        QList<QImage> pictures;
        for (const Terrain terrain : {Terrain::Ground, Terrain::Scenery, Terrain::Obstacle}) {
            SquadWindow window;
            window.moveOutOn({}, [=](Setup &setup) {
                setup.field.layout.terrain[{12, 30}] = terrain;
            });
            QVERIFY(!pictures.contains(window.pictureOf({12, 30})));
            pictures.append(window.pictureOf({12, 30}));
        }
    }

    void aShieldWarnsBeforeItEnds()
    {
        SquadWindow window;
        window.moveOutOn({}, [](Setup &setup) {
            setup.field.powerUps = {{Prize::Shield, {14, 31}}};
        });
        window.tap({Qt::Key_Up});
        QCOMPARE(window.text("shield"), "Shield: 40 s");
        window.pass(34 * ticksPerSecond);
        QCOMPARE(window.sounds().last(), Sound::Power);
        window.pass(6 * ticksPerSecond);
        QCOMPARE(window.sounds().count(Sound::Warning), 5);
        QCOMPARE(window.text("shield"), "Shield: 0 s");
    }

    void reducedMotionStopsTheShake()
    {
        for (const bool reduced : {false, true}) {
            SquadWindow window;
            window->preferences.setReducedMotion(reduced);
            window.moveOutOn({{14, 30}});
            const qreal left = window.field().rectOf({14, 30}).left();
            window.tap({Qt::Key_Up, Qt::Key_Up});
            window.pass(1);
            QCOMPARE(window.sounds().mid(window.sounds().size() - 2),
                     (QList{Sound::Explosion, Sound::Hurt}));
            QCOMPARE(window.field().rectOf({14, 30}).left() == left, reduced);
        }
    }

    void aHintIsShownUntilItIsFollowedAndMarksTheMatch()
    {
        SquadWindow window;
        window.moveOutOn({{14, 30}}, [](Setup &setup) { setup.options.level = 2; });
        window.tap({Qt::Key_Up});
        const Hint hint = *findHint(window.view());
        QCOMPARE(hint.cell, (Cell{14, 30}));
        const QImage unlit = window.pictureOf(hint.proof.numbers.back());
        window.click("hint");
        window.pass(1);
        VERIFY_CONTAINS(window.text("promptText"), "There is a mine");
        QVERIFY(window.pictureOf(hint.proof.numbers.back()) != unlit);
        QVERIFY(window.level().record().assisted);
        window.tap({Qt::Key_Space});
        QVERIFY(!window.find("prompt"));
    }

    void safeAndMineHintsDifferInShapeAsWellAsColour()
    {
        const View view = start(newSetup({.calm = true}, 1), 1).view;
        QList<QImage> shapes;
        for (const Hint::Kind kind : {Hint::Kind::Safe, Hint::Kind::Mine}) {
            Actors actors;
            actors.setPointers(Pointers(Hint{kind, {14, 29}}));
            shapes.append(actorsImage(actors, view).convertToFormat(QImage::Format_Alpha8));
        }
        QVERIFY(shapes[0] != shapes[1]);
    }

    void aSoldierOnTheSappersCellAndTheSapperAreBothSeen()
    {
        View view = start(newSetup({.calm = true}, 1), 1).view;
        Actors actors;
        const QImage alone = actorsImage(actors, view);
        view.enemies = {{Gait::Chaser, {view.sapper.cell}, 2}};
        const QImage both = actorsImage(actors, view);
        int soldier = 0;
        int sapper = 0;
        for (int index = 0; index < both.width() * both.height(); ++index) {
            const QPoint pixel(index % both.width(), index / both.width());
            soldier += both.pixel(pixel) != alone.pixel(pixel) ? 1 : 0;
            sapper += both.pixel(pixel) == alone.pixel(pixel) &&
                              distance(Cell{pixel.x(), pixel.y()}, {80, 80}) < 8 &&
                              qAlpha(alone.pixel(pixel)) == 255
                          ? 1
                          : 0;
        }
        QVERIFY2(soldier > 100 && sapper > 80,
                 qPrintable(QString("%1 %2").arg(soldier).arg(sapper)));
    }

    void aPromptNeitherCoversNorMovesTheField()
    {
        SquadWindow window;
        window.moveOutOn({});
        const QRect field = window.field().geometry();
        for (const char *code : {"es", "en"}) {
            window.switchLanguage(code);
            QVERIFY(!window.get("strip").geometry().intersects(field));
        }
        while (window.find("prompt") != nullptr) {
            QCOMPARE(window.field().geometry(), field);
            window.click("dismiss");
        }
        QCOMPARE(window.field().geometry(), field);
    }

    void groundBesideTheStartIsProvenByTheStart()
    {
        SquadWindow window;
        window.moveOutOn({{15, 29}});
        window.tap({Qt::Key_Up, Qt::Key_Up});
        QVERIFY(!window.view().isPlainlySafe({15, 31}));
        const std::vector<Cell> start{window.view().layout.start};
        QVERIFY(Survey(window.view()).proofOf({15, 31}).numbers == start);
    }

    void levelOneTeachesEachPlayerOnce()
    {
        SquadWindow window;
        window.playAs("Ana");
        window.moveOutOn({});
        VERIFY_CONTAINS(window.text("promptText"), "Take a step");
        window.tap({Qt::Key_Up});
        VERIFY_CONTAINS(window.text("promptText"), "a blank cell may be a mine");
        window.press(Qt::Key_Return);
        VERIFY_CONTAINS(window.text("promptText"), "plant a beacon (Space / E)");
        window.click("dismiss");
        QVERIFY(!window.find("prompt") && window.field().hasFocus());

        window.restart();
        window.continueSaved();
        window.click("go");
        QVERIFY(window.find("field") && !window.find("prompt"));
        window.playAs("Beto");
        window.openSquad();
        window.moveOutOn({});
        VERIFY_CONTAINS(window.text("promptText"), "Take a step");
    }
};

SOBREMESA_SUITE(SquadFieldTest)

} // namespace sobremesa::test

#include "field_test.moc"
