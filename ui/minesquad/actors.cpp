#include "ui/minesquad/actors.h"

#include "core/match/overloaded.h"

#include <cmath>
#include <utility>

namespace sobremesa::minesquad {
namespace {

enum class Outline : std::uint8_t { Faced, Hinted, Proving };

Sprite outlineSprite(Outline outline)
{
    return {.sheet = "outlines", .column = static_cast<int>(outline), .side = 20};
}

/// Two of the four frames to a cell, so that the feet keep to the ground at any speed.
int strideOf(const Walker &walker)
{
    if (!walker.isWalking())
        return 0;
    const int foot = (walker.cell.x + walker.cell.y) % 2;
    return (2 * foot + 1 + 2 * walker.ticksWalked / walker.stepTicks) % 4;
}

} // namespace

/// One frame's painter, which knows the camera and has the sheets at its scale.
class Actors::Canvas
{
public:
    Canvas(QPainter &painter, const Frame &frame, std::map<std::string_view, QImage> &sheets)
        : frame(frame), view(frame.view), m_painter(painter), m_sheets(sheets)
    {}

    /// Centred on the cell at that place.
    void draw(const Sprite &sprite, QPointF place, qreal opacity = 1)
    {
        const Camera &camera = frame.camera;
        const int side = sprite.side * camera.scale;
        const int margin = (camera.cellSide() - side) / 2;
        const QRect target(camera.pointOf(place) + QPoint(margin, margin), QSize(side, side));
        if (!target.intersects(QRect({}, camera.size)))
            return;
        QImage &sheet = m_sheets[sprite.sheet];
        if (sheet.isNull()) {
            sheet = sheetNamed(sprite.sheet);
            sheet = sheet.scaled(sheet.size() * camera.scale);
        }
        m_painter.setOpacity(opacity);
        m_painter.drawImage(target.topLeft(), sheet,
                            QRect(sprite.column * side, sprite.row * side, side, side));
    }

    /// Repeats in a corner the number that something stands on.
    void tag(Cell cell)
    {
        if (const int number = view.tiles[cell].number; number > 0)
            draw({"numbers", number - 1, 2}, placeOf(cell) + QPointF(0.125, 0.125));
    }

    [[nodiscard]] int beat(int ticks, int frames) const
    {
        return frame.reducedMotion ? 0 : static_cast<int>(frame.time) / ticks % frames;
    }

    [[nodiscard]] qreal fraction() const
    {
        return view.status == Status::Playing ? frame.time - view.tick : 0;
    }

    const Frame &frame;
    const View &view;

private:
    QPainter &m_painter;
    std::map<std::string_view, QImage> &m_sheets;
};

void Actors::add(const Event &event, const View &view)
{
    std::erase_if(m_effects,
                  [&](const Effect &old) { return old.since + effectTicks < view.tick; });
    const auto animate = [&](QPointF place, std::string_view sheet, int frames) {
        m_effects.push_back({place, view.tick, sheet, frames});
    };
    const auto raise = [&](QPointF place, int figure) {
        if (figure != 0)
            m_effects.push_back({.place = place, .since = view.tick, .figure = figure});
    };
    std::visit(Overloaded{
                   [&](const Exploded &blast) { animate(placeOf(blast.cell), "explosion", 6); },
                   [&](const Harmed &harm) { raise(placeOf(view.sapper, 0), -harm.energy); },
                   [&](const Collected &got) { raise(placeOf(got.pickUp.cell), got.points); },
                   [&](const BeaconPlanted &beacon) {
                       raise(placeOf(beacon.cell), beacon.disarmed ? disarmPoints : 0);
                   },
                   [&](const EnemyHit &hit) {
                       const QPointF place = QPointF(hit.where.x, hit.where.y) / Point::perCell;
                       animate(place, hit.defeated ? "puff" : "explosion", hit.defeated ? 4 : 2);
                       raise(place, hit.points);
                   },
                   [](const auto & /*unseen*/) {},
               },
               event);
}

void Actors::paint(QPainter &painter, const Frame &frame)
{
    if (std::exchange(m_scale, frame.camera.scale) != frame.camera.scale)
        m_scaledSheets.clear();
    Canvas canvas(painter, frame, m_scaledSheets);
    paintMarks(canvas);
    paintHint(canvas);
    paintEnemies(canvas);
    paintSapper(canvas);
    paintProof(canvas);
    paintEffects(canvas);
}

void Actors::paintMarks(Canvas &canvas) const
{
    const View &view = canvas.view;
    for (const Cell cell : allCells) {
        if (view.tiles[cell].mark == Mark::Beacon) {
            canvas.draw({"beacon", canvas.beat(20, 2)}, placeOf(cell));
        } else if (view.tiles[cell].mark == Mark::WrongBeacon) {
            canvas.draw({"beacon_wrong"}, placeOf(cell));
            canvas.tag(cell);
        }
    }
    for (const Cell cell : m_revealed)
        canvas.draw({"mine"}, placeOf(cell));
    for (const auto &[prize, cell] : view.pickUps) {
        canvas.draw(spriteOf(prize, canvas.beat(10, 4)), placeOf(cell));
        canvas.tag(cell);
    }
}

/// Over whoever stands there, who would hide a circle.
void Actors::paintProof(Canvas &canvas) const
{
    if (!m_hint)
        return;
    const Walker &sapper = canvas.view.sapper;
    for (const Cell number : m_hint->proof.numbers) {
        canvas.draw(outlineSprite(Outline::Proving), placeOf(number));
        if (number == sapper.cell && !sapper.isWalking())
            canvas.tag(number);
    }
}

void Actors::paintHint(Canvas &canvas) const
{
    if (!m_hint)
        return;
    const QPointF place = placeOf(m_hint->cell);
    canvas.draw(outlineSprite(Outline::Hinted), place);

    // The arrow hangs over the cell, or waits at the edge of the sight on the way to it.
    const Camera &camera = canvas.frame.camera;
    const QPointF first = QPointF(camera.origin) / camera.cellSide();
    const QSizeF sight = QSizeF(camera.size) / camera.cellSide() - QSizeF(1, 1);
    const QPointF edge(qBound(first.x(), place.x(), first.x() + std::max(sight.width(), 0.0)),
                       qBound(first.y(), place.y(), first.y() + std::max(sight.height(), 0.0)));
    const QPointF beyond = place - edge;
    Direction way = beyond.y() < 0 ? Direction::Up : Direction::Down;
    if (std::abs(beyond.x()) > std::abs(beyond.y()))
        way = beyond.x() < 0 ? Direction::Left : Direction::Right;
    const qreal bob = canvas.beat(20, 2) / 16.0;
    if (beyond.manhattanLength() < 0.5)
        canvas.draw({"arrow", static_cast<int>(Direction::Down)}, place - QPointF(0, 0.4 + bob));
    else
        canvas.draw({"arrow", static_cast<int>(way)}, edge);
}

void Actors::paintEnemies(Canvas &canvas)
{
    const View &view = canvas.view;
    for (const Enemy &enemy : view.enemies) {
        if (enemy.lives > 0) {
            canvas.draw(spriteOf(frontOf(view.options.level), enemy.gait, enemy.walker.facing,
                                 static_cast<int>(canvas.frame.time) / 8 % 4),
                        placeOf(enemy.walker, canvas.fraction()));
        }
    }
    for (Walker shot : view.shots) {
        shot.step(shot.facing, view.tuning.bulletTicks);
        canvas.draw({"bullet"}, placeOf(shot, canvas.fraction()));
    }
}

void Actors::paintSapper(Canvas &canvas)
{
    const View &view = canvas.view;
    const Walker &sapper = view.sapper;
    // During a step, a beacon would go on the cell after the one being entered.
    const Cell faced = sapper.cell.towards(sapper.facing, sapper.isWalking() ? 2 : 1);
    if (view.status == Status::Playing)
        canvas.draw(outlineSprite(Outline::Faced), placeOf(faced));

    const QPointF place = placeOf(sapper, canvas.fraction());
    const bool isFaint =
        view.grace > 0 && view.status == Status::Playing && canvas.beat(12, 2) == 0;
    canvas.draw(spriteOf(view.options.sapper, sapper.facing, strideOf(sapper)), place,
                isFaint ? 0.55 : 1);
    if (view.shield > 0) {
        const bool warns = view.shield <= shieldWarningTicks && canvas.beat(15, 2) == 0;
        canvas.draw({.sheet = "aura", .column = warns ? 1 : 0, .side = 24}, place);
    }
    if (!sapper.isWalking())
        canvas.tag(sapper.cell);
}

void Actors::paintEffects(Canvas &canvas) const
{
    constexpr int ticksPerFrame = 6;
    for (const Effect &effect : m_effects) {
        const qreal age = std::max(canvas.frame.time - effect.since, 0.0);
        if (const int frame = static_cast<int>(age) / ticksPerFrame; frame < effect.frames)
            canvas.draw({effect.sheet, frame}, effect.place);
        if (effect.figure == 0 || age >= effectTicks)
            continue;
        const QString text = QString::asprintf("%+d", effect.figure);
        const qreal rise =
            canvas.frame.reducedMotion ? 0.8 : 0.4 + 0.8 * std::sqrt(age / effectTicks);
        QPointF place =
            effect.place - QPointF((static_cast<qreal>(text.size()) - 1) / 8 - 0.1, rise);
        for (const QChar sign : text) {
            const auto column = static_cast<int>(QStringView(u"0123456789+-").indexOf(sign));
            canvas.draw({"points", column, effect.figure < 0 ? 1 : 0, 8}, place);
            place.rx() += 0.25;
        }
    }
}

} // namespace sobremesa::minesquad
