#include "ui/minesquad/effects.h"

#include "core/match/overloaded.h"

#include <cmath>
#include <numbers>

namespace sobremesa::minesquad {
namespace {

/// One of so many ways, evenly round a circle.
QPointF ray(qreal index, int count)
{
    const qreal angle = 2 * std::numbers::pi * index / count;
    return {std::cos(angle), std::sin(angle)};
}

void animate(Canvas &canvas, std::string_view sheet, int frames, QPointF place, qreal age)
{
    constexpr int ticksPerFrame = 6;
    if (const int frame = static_cast<int>(age) / ticksPerFrame; age >= 0 && frame < frames)
        canvas.draw({sheet, frame}, place);
}

void paintShockWave(Canvas &canvas, QPointF place, qreal age)
{
    constexpr int ticks = 16;
    constexpr int dots = 36;
    for (int index = 0; age < ticks && index < dots; ++index)
        canvas.dot(place + ray(index, dots) * (0.5 + 2.4 * std::sqrt(age / ticks)),
                   age < ticks / 2.0 ? 3 : 2, 0xFFFFFF);
}

/// Clods that are thrown up, fall, and lie for a moment.
void paintDebris(Canvas &canvas, QPointF place, qreal age)
{
    constexpr int clods = 16;
    constexpr std::array<QRgb, 4> colours{0x55322A, 0x774629, 0x2E1D24, 0xF58B2E};
    for (int index = 0; index < clods; ++index) {
        const qreal force = 0.5 + index * 7 % 5 / 6.0;
        const qreal flown = std::min(age / (20 + 20 * force), 1.0);
        const QPointF lift(0, 6 * force * flown * (1 - flown));
        canvas.dot(place + ray(index + 0.3, clods) * 1.9 * force * flown - lift, 2 + index % 2,
                   colours[index % colours.size()]);
    }
}

void paintBlast(Canvas &canvas, QPointF place, qreal age)
{
    constexpr int flames = 5;
    const bool isFull = !canvas.frame.reducedMotion;
    for (int index = 0; isFull && index < flames; ++index)
        animate(canvas, "explosion", 6, place + ray(index + 0.4, flames) * 0.55, age - 2 - index);
    animate(canvas, "explosion", 6, place, age);
    animate(canvas, "puff", 4, place - QPointF(0, isFull ? age / 40 : 0), age - 28);
    if (isFull) {
        paintShockWave(canvas, place, age);
        paintDebris(canvas, place, age);
    }
}

void paintFloatingFigure(Canvas &canvas, QPointF place, int figure, qreal age)
{
    const QString text = QString::asprintf("%+d", figure);
    const qreal rise = canvas.frame.reducedMotion ? 0.8 : 0.4 + 0.8 * std::sqrt(age / effectTicks);
    place -= QPointF((static_cast<qreal>(text.size()) - 1) / 8 - 0.1, rise);
    for (const QChar sign : text) {
        const auto column = static_cast<int>(QStringView(u"0123456789+-").indexOf(sign));
        canvas.draw({"points", column, figure < 0 ? 1 : 0, 8}, place);
        place.rx() += 0.25;
    }
}

void paintStars(Canvas &canvas, QPointF place, qreal age)
{
    constexpr int stars = 10;
    const qreal gone = canvas.frame.reducedMotion ? 0.3 : age / effectTicks;
    for (int index = 0; index < stars; ++index)
        canvas.draw({"star"}, place + ray(index + gone, stars) * (0.8 + 3 * std::sqrt(gone)),
                    1 - gone * gone);
}

} // namespace

void Effects::add(const Event &event, const View &view)
{
    std::erase_if(m_effects,
                  [&](const Effect &old) { return old.since + effectTicks < view.tick; });
    const auto start = [&](Kind kind, QPointF place) {
        m_effects.push_back({kind, place, view.tick});
    };
    const auto raise = [&](QPointF place, int figure) {
        if (figure != 0)
            m_effects.push_back({Kind::Figure, place, view.tick, figure});
    };
    std::visit(Overloaded{
                   [&](const Exploded &blast) { start(Kind::Blast, placeOf(blast.cell)); },
                   [&](const Harmed &harm) { raise(placeOf(view.sapper, 0), -harm.energy); },
                   [&](const Collected &got) { raise(placeOf(got.pickUp.cell), got.points); },
                   [&](const BeaconPlanted &beacon) {
                       const bool scores = beacon.disarmed && !view.tiles[beacon.cell].uncovered;
                       raise(placeOf(beacon.cell), scores ? disarmPoints : 0);
                   },
                   [&](const EnemyHit &hit) {
                       const QPointF place = QPointF(hit.where.x, hit.where.y) / Point::perCell;
                       start(hit.defeated ? Kind::Puff : Kind::Hit, place);
                       raise(place, hit.points);
                   },
                   [](const auto & /*unseen*/) {},
               },
               event);
}

void Effects::celebrate(const View &view)
{
    m_effects.push_back({Kind::Stars, placeOf(view.sapper, 0), view.tick});
}

void Effects::paint(Canvas &canvas) const
{
    for (const auto &[kind, place, since, figure] : m_effects) {
        const qreal age = std::max(canvas.frame.time - since, 0.0);
        if (age >= effectTicks)
            continue;
        switch (kind) {
        case Kind::Blast:
            paintBlast(canvas, place, age);
            break;
        case Kind::Hit:
            animate(canvas, "explosion", 2, place, age);
            break;
        case Kind::Puff:
            animate(canvas, "puff", 4, place, age);
            break;
        case Kind::Figure:
            paintFloatingFigure(canvas, place, figure, age);
            break;
        case Kind::Stars:
            paintStars(canvas, place, age);
        }
    }
}

} // namespace sobremesa::minesquad
