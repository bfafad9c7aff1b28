#include "ui/minesquad/pictures.h"

#include "core/minesquad/example.h"
#include "ui/common/drawing.h"
#include "ui/common/theme.h"
#include "ui/minesquad/actors.h"
#include "ui/minesquad/ground.h"

namespace sobremesa::minesquad {
namespace {

/// A moment of play, reached by the real rules so that every number in it is true.
struct Scene {
    Options options;
    Cell start;
    std::vector<Cell> mines;
    std::string_view moves;
    QPointF centre;
    QSizeF cells;
    std::vector<PickUp> pickUps;
    std::vector<Enemy> enemies;
    bool hasFog = true;
    bool showsMines = false;
    bool showsHint = false;
};

View viewOf(const Scene &scene)
{
    View view = exampleView(scene.options, scene.start, scene.mines, scene.moves);
    for (const Cell cell : allCells) {
        Tile &tile = view.tiles[cell];
        tile.scouted = tile.scouted || !scene.hasFog;
    }
    view.pickUps = scene.pickUps;
    view.enemies = scene.enemies;
    return view;
}

void paintScene(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const View view = viewOf(scene);
    const DevicePixels pixels(painter, rect);
    painter.setClipRect(QRect({}, pixels.size()), Qt::IntersectClip);
    Camera camera = Camera::showing(pixels.size(), scene.cells);
    camera.centreOn(scene.centre);
    Ground(view).paint(painter, camera);
    Actors actors;
    if (scene.showsMines)
        actors.setRevealedMines(scene.mines);
    if (const auto hint = scene.showsHint ? findHint(view) : std::nullopt)
        actors.setPointers(Pointers(*hint));
    actors.paint(painter, {view, camera, static_cast<qreal>(view.tick), true});
}

void paintMap(QPainter &painter, const QRectF &rect, int level, const QRectF &cells)
{
    const DevicePixels pixels(painter, rect);
    painter.setClipRect(QRect({}, pixels.size()), Qt::IntersectClip);
    Camera camera = Camera::showing(pixels.size(), cells.size());
    camera.centreOn(cells.center() - QPointF(0.5, 0.5));
    Ground(mapOf(level), frontOf(level)).paint(painter, camera);
}

/// Evenly along the rectangle, on the ground's colour.
void paintRow(QPainter &painter, const QRectF &rect, const std::vector<Sprite> &sprites,
              const QColor &ground)
{
    drawPanel(painter, rect, 10, ground);
    const qreal width = (rect.width() - 12) / static_cast<qreal>(sprites.size());
    QRectF place(rect.left() + 6, rect.top() + 6, width, rect.height() - 12);
    for (const Sprite &sprite : sprites) {
        paintSprite(painter, place.adjusted(3, 0, -3, 0), sprite);
        place.translate(width, 0);
    }
}

void paintEnemyRows(QPainter &painter, const QRectF &rect)
{
    constexpr std::array<QRgb, 3> grounds{0xF3DCA4, 0xCFE0A0, 0xCBD8EC};
    const qreal width = rect.width() / 3;
    for (int index = 0; index < 3; ++index) {
        const auto front = static_cast<Front>(index);
        paintRow(painter,
                 QRectF(rect.left() + index * width + 3, rect.top() + rect.height() / 5, width - 6,
                        rect.height() * 3 / 5),
                 {spriteOf(front, Gait::Liner, Direction::Right),
                  spriteOf(front, Gait::Wanderer, Direction::Right), spriteOf(front, Gait::Chaser)},
                 grounds[index]);
    }
}

} // namespace

void paintIcon(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill("R 2 2 96 96 22", QColor(0xEBCF94));
    sketch.fill("M16 86 C16 56 76 56 76 86 Z R 10 80 72 9 4", QColor(0x3B3E54));
    sketch.line("M46 66 L46 16", paint::ink, 7);
    sketch.fill("M49 12 L90 30 L49 48 Z", paint::leaf);
    sketch.fill("O 46 73 6", paint::red);
}

void paintCover(QPainter &painter, const QRectF &rect)
{
    paintScene(painter, rect,
               {.start = {14, 24},
                .mines = {{15, 22}, {12, 23}, {18, 24}, {9, 21}},
                .moves = "ulLruR",
                .centre = {14.5, 20.75},
                .cells = {6.5, 4.5},
                .pickUps = {{Prize::Coin, {19, 21}}, {Prize::Shield, {15, 24}}},
                .enemies = {{Gait::Liner, {{12, 21}, Direction::Right}, 1},
                            {Gait::Chaser, {{17, 21}, Direction::Left}, 1}},
                .hasFog = false});
}

void paintLandscape(QPainter &painter, const QRectF &rect, int level, qreal cells)
{
    constexpr std::array<QPointF, levelCount> landmarks{{{14, 17},
                                                         {10.5, 8},
                                                         {15, 23},
                                                         {17, 36.5},
                                                         {9.5, 22},
                                                         {14.5, 25},
                                                         {14.5, 3},
                                                         {12, 20},
                                                         {9.5, 11}}};
    paintMap(painter, rect, level,
             {landmarks[level - 1] - QPointF(cells, cells) / 2, QSizeF(cells, cells)});
}

void paintPortrait(QPainter &painter, const QRectF &rect, Sapper sapper)
{
    drawPanel(painter, rect, 6, QColor(sapper == Sapper::Blaze ? 0xEBCF94 : 0xC2E2F0));
    paintSprite(painter, rect, portraitOf(sapper), Qt::AlignBottom);
}

void paintFigure(const QString &name, QPainter &painter, const QRectF &rect)
{
    Scene scene{.start = {9, 28},
                .mines = {{12, 27}, {16, 29}},
                .moves = "rrrrrrrr",
                .centre = {13, 28},
                .cells = {12, 4}};
    if (name == "enemies") {
        paintEnemyRows(painter, rect);
    } else if (name == "sappers") {
        paintRow(painter, rect, {portraitOf(Sapper::Blaze), portraitOf(Sapper::Piper)},
                 paint::sand);
    } else if (name == "pickups") {
        std::vector<Sprite> sprites(prizeIds.size());
        for (int prize = 0; prize < std::ssize(prizeIds); ++prize)
            sprites[prize] = spriteOf(static_cast<Prize>(prize));
        paintRow(painter, rect.adjusted(0, rect.height() / 5, 0, -rect.height() / 5), sprites,
                 paint::sand);
    } else {
        scene.showsMines = name == "mines";
        scene.showsHint = name == "hint";
        if (name == "beacons")
            scene.moves = "rrrUrrrrDrU";
        if (name == "expert")
            scene.options.mode = Mode::Expert;
        paintScene(painter, rect, scene);
    }
}

} // namespace sobremesa::minesquad
