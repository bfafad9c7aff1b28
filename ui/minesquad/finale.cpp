#include "ui/minesquad/finale.h"

#include "core/minesquad/progress.h"
#include "ui/common/drawing.h"
#include "ui/minesquad/wording.h"

#include <bit>
#include <cmath>
#include <numbers>

namespace sobremesa::minesquad {
namespace {

constexpr QPointF villageSquare(14.5, 12);
constexpr QRgb nightSky = 0x1D2440;
constexpr QRgb gold = 0xFFD447;

void paintFirework(QPainter &painter, const Camera &camera, QPointF place, qreal age, QRgb colour)
{
    constexpr int sparks = 14;
    for (int spark = 0; age > 0 && spark < sparks; ++spark) {
        const qreal angle = 2 * std::numbers::pi * spark / sparks;
        const QPointF way(std::cos(angle), std::sin(angle));
        for (int trail = 0; trail < 3; ++trail) {
            const qreal flown = std::sqrt(age) * (1.5 - 0.35 * trail);
            const int side = camera.scale * (trail == 0 ? 3 : 2);
            painter.fillRect(
                QRect(camera.pointOf(place + way * flown + QPointF(0, 0.3 * age * age)),
                      QSize(side, side)),
                QColor(trail == 1 ? 0xFFFFFF : colour));
        }
    }
}

} // namespace

Finale::Finale(QWidget *parent) : QLabel(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void Finale::describe(const View &view)
{
    const CampaignLog log = logOf(view);
    const QLocale locale;
    m_sapper = view.options.sapper;
    m_medals = log.medals;
    m_figures = {{tr("Levels"), locale.toString(log.levels)},
                 {tr("Mines disarmed"), locale.toString(log.disarmed)},
                 {tr("Craters"), locale.toString(log.craters)},
                 {tr("Time"), Wording::time(log.ticks)},
                 {tr("Score"), locale.toString(view.score)}};
    QStringList said{tr("%Ln medal(s)", nullptr, std::popcount(static_cast<uint>(m_medals)))};
    for (const auto &[title, figure] : std::as_const(m_figures))
        said.append(title + ": " + figure);
    setAccessibleName(said.join(u'\n'));
    update();
}

void Finale::hideEvent(QHideEvent * /*event*/)
{
    m_motion.start(0);
    m_ground.reset();
}

qreal Finale::between(qreal from, qreal to) const
{
    return std::clamp((m_motion.progress() - from) / (to - from), 0.0, 1.0);
}

void Finale::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int band = std::min(height() / 7, width() / 9);
    paintVillage(painter, rect().adjusted(0, 0, 0, -2 * band));
    const QRectF medals(0, height() - 2 * band, width(), band);
    painter.fillRect(medals.adjusted(0, 0, 0, band), QColor(nightSky));
    paintMedals(painter, medals.adjusted(8, band * 0.12, -8, 0));
    paintFigures(painter, medals.adjusted(8, band, -8, band * 0.9));
}

void Finale::paintVillage(QPainter &painter, const QRect &area)
{
    if (!m_ground)
        m_ground = std::make_unique<Ground>(mapOf(levelCount), frontOf(levelCount));
    const DevicePixels pixels(painter, area);
    painter.setClipRect(QRect({}, pixels.size()));
    const qreal walked = between(0, 0.35);
    const QPointF pair = villageSquare + QPointF(0, 7 * (1 - walked));
    Camera camera = Camera::showing(pixels.size(), {9, 7});
    camera.centreOn(pair - QPointF(0, 1));
    m_ground->paint(painter, camera);
    painter.fillRect(QRect({}, pixels.size()), QColor(20, 26, 70, qRound(95 * between(0.2, 0.5))));
    const auto put = [&](const Sprite &sprite, QPointF place) {
        paintSprite(painter, QRect(camera.pointOf(place), QSize(1, 1) * camera.cellSide()), sprite);
    };
    const int beat = qRound(m_motion.progress() * 60);
    for (const qreal side : {-1, 1}) {
        for (const qreal down : {3, 5, 7, 9})
            put({"beacon", beat / 2 % 2}, villageSquare + QPointF(1.75 * side, down));
    }
    constexpr std::array<QPointF, 8> crowd{{{-0.6, -1.9},
                                            {0.6, -1.9},
                                            {-1.7, -1.4},
                                            {1.7, -1.4},
                                            {-2.3, -0.3},
                                            {2.3, -0.3},
                                            {-2, 0.9},
                                            {2, 0.9}}};
    for (int index = 0; index < std::ssize(crowd); ++index) {
        const qreal come = between(0.2 + 0.015 * index, 0.36 + 0.015 * index);
        painter.setOpacity(std::min(4 * come, 1.0));
        put({"villager", (beat / 2 + index / 2 + index) % 2, index * 3 / 2 % 4},
            villageSquare + crowd[index] * (1.8 - 0.8 * come));
    }
    painter.setOpacity(1);
    for (const Sapper sapper : {Sapper::Blaze, Sapper::Piper}) {
        put(walked < 1 ? spriteOf(sapper, Direction::Up, beat % 4) : spriteOf(sapper),
            pair + QPointF(sapper == m_sapper ? -0.5 : 0.5, 0));
    }
    constexpr std::array<QRgb, 3> colours{gold, 0xFF8A72, 0x6CCBDC};
    constexpr int rockets = 9;
    for (int index = 0; index < rockets; ++index) {
        // The last three are still in the air when the scene comes to rest.
        const qreal fired = index < rockets - 3 ? 0.36 + 0.08 * index : 0.84 + 0.02 * (index % 3);
        const QPointF place((index % 3 - 1) * 4.2 + 0.5, index % 3 == 1 ? -3.2 : -1.2 - index % 2);
        if (const qreal age = between(fired, fired + 0.2); age < 1)
            paintFirework(painter, camera, villageSquare + place, age,
                          colours[(index + index / 3) % 3]);
    }
}

void Finale::paintMedals(QPainter &painter, const QRectF &area) const
{
    const qreal width = area.width() / levelCount;
    for (int index = 0; index < levelCount; ++index) {
        const QRectF slot = squareAround({area.left() + (index + 0.5) * width, area.center().y()},
                                         std::min(width - 4, area.height()));
        drawPanel(painter, slot, 8, QColor(0x323B63));
        if ((m_medals >> index & 1) != 0 && between(0.4, 0.75) * levelCount > index)
            paintSprite(painter, slot, {"medal"});
        else
            drawLine(painter, slot, QLocale().toString(index + 1), {slot.height() * 0.4, 0xB2B9C6});
    }
}

void Finale::paintFigures(QPainter &painter, const QRectF &area) const
{
    const auto count = static_cast<qreal>(m_figures.size());
    QRectF column(area.topLeft(), QSizeF(area.width() / count, area.height()));
    for (int index = 0; index < between(0.55, 0.9) * count; ++index) {
        const qreal half = area.height() / 2;
        const bool isScore = index == m_figures.size() - 1;
        drawLine(painter, column.adjusted(0, half * 0.2, 0, -half * 0.75), m_figures[index].second,
                 {half * 0.85, isScore ? gold : 0xFFFFFF, true});
        drawLine(painter, column.adjusted(0, half * 1.25, 0, 0), m_figures[index].first,
                 {std::max(half * 0.46, 12.0), 0xDFE3E8});
        column.translate(column.width(), 0);
    }
}

} // namespace sobremesa::minesquad
