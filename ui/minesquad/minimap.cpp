#include "ui/minesquad/minimap.h"

#include "ui/minesquad/art.h"

#include <QMouseEvent>
#include <QPaintEvent>

#include <cmath>
#include <utility>

namespace sobremesa::minesquad {
namespace {

using Sign = Minimap::Sign;

/// Each sign has a shape of its own, on a grid of 5 × 5, as well as a colour.
struct SignArt {
    QRgb ground;
    QRgb ink = 0;
    std::array<QRect, 3> parts{};
};

SignArt artOf(Sign sign)
{
    constexpr QRgb fog = 0x8F8D9A;
    constexpr QRgb clear = 0xF8F0D8;
    switch (sign) {
    case Sign::Fog:
        return {fog};
    case Sign::Clear:
        return {clear};
    case Sign::Scenery:
        return {0x3B3E54};
    case Sign::Obstacle:
        return {fog, 0x3B3E54, {QRect(2, 0, 1, 5), QRect(0, 2, 5, 1)}};
    case Sign::OpenNumber:
        return {clear, 0xC2591F, {QRect(1, 1, 3, 3)}};
    case Sign::Beacon:
        return {clear, 0x2F7D43, {QRect(0, 0, 1, 5), QRect(1, 0, 2, 3), QRect(3, 1, 2, 1)}};
    case Sign::WrongBeacon:
        return {clear, 0xA62A36, {QRect(0, 2, 5, 1)}};
    case Sign::Crater:
        return {0x55322A, clear, {QRect(2, 2, 1, 1)}};
    case Sign::Mine:
        return {0xFFFFFF, 0x2E1D24, {QRect(1, 0, 3, 5), QRect(0, 1, 5, 3)}};
    case Sign::PickUp:
        return {0x2E1D24, 0xFFD447, {QRect(1, 0, 3, 5), QRect(0, 1, 5, 3)}};
    default:
        return {0xE5483F, 0xFFFFFF, {QRect(1, 1, 1, 2), QRect(3, 1, 1, 2)}};
    }
}

Sign terrainSign(const View &view, Cell cell)
{
    return std::array{Sign::Fog, Sign::Scenery,
                      Sign::Obstacle}[static_cast<int>(view.layout.terrain[cell])];
}

Sign groundSign(const View &view, Cell cell)
{
    const Tile &tile = view.tiles[cell];
    if (tile.number > 0 && !view.isSatisfied(cell))
        return Sign::OpenNumber;
    if (tile.uncovered && tile.mark == Mark::None)
        return Sign::Mine;
    if (tile.mark != Mark::None)
        return std::array{Sign::Beacon, Sign::WrongBeacon,
                          Sign::Crater}[static_cast<int>(tile.mark) - 1];
    return tile.scouted && view.layout.is(Terrain::Ground, cell) ? Sign::Clear
                                                                 : terrainSign(view, cell);
}

void addPipersSigns(const View &view, Grid<Sign> &signs)
{
    for (const PickUp &pickUp : view.pickUps)
        signs[pickUp.cell] = Sign::PickUp;
    for (const Enemy &enemy : view.enemies) {
        if (enemy.lives > 0)
            signs[enemy.walker.cell] = Sign::Enemy;
    }
}

} // namespace

Minimap::Minimap(QWidget *parent) : QLabel(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(4 * fieldWidth, 4 * fieldHeight);
}

void Minimap::follow(const SeatView &view, bool covered)
{
    if (!m_tiles || !isSame(*m_tiles, view.tiles)) {
        m_tiles = view.tiles;
        for (const Cell cell : allCells)
            m_ground[cell] = groundSign(view, cell);
    }
    Grid<Sign> signs = m_ground;
    if (covered) {
        for (const Cell cell : allCells)
            signs[cell] = terrainSign(view, cell);
    } else if (view.options.sapper == Sapper::Piper) {
        addPipersSigns(view, signs);
    }
    for (const Cell cell : view.revealedMines)
        signs[cell] = Sign::Mine;
    if (!isSame(signs, m_signs)) {
        for (const Cell cell : allCells) {
            if (std::exchange(m_signs[cell], signs[cell]) != signs[cell])
                updateAround(cell, 0);
        }
    }
    if (m_sapper != view.sapper.cell) {
        updateAround(m_sapper.value_or(view.sapper.cell), 1);
        m_sapper = view.sapper.cell;
        updateAround(*m_sapper, 1);
    }
}

int Minimap::cellPixels() const
{
    const QSize pixels = size() * devicePixelRatio();
    return std::max(std::min(pixels.width() / fieldWidth, pixels.height() / fieldHeight), 1);
}

QRectF Minimap::mapRect() const
{
    const QSizeF map = QSizeF(fieldWidth, fieldHeight) * cellPixels() / devicePixelRatio();
    return {
        QPointF(std::floor((width() - map.width()) / 2), std::floor((height() - map.height()) / 2)),
        map};
}

void Minimap::updateAround(Cell cell, int reach)
{
    const qreal side = cellPixels() / devicePixelRatio();
    const QRectF own(mapRect().topLeft() + placeOf(cell) * side, QSizeF(side, side));
    const qreal margin = reach * side + 1;
    update(own.adjusted(-margin, -margin, margin, margin).toAlignedRect());
}

void Minimap::paintCells(QPainter &painter, const QRect &cells) const
{
    const int side = cellPixels();
    const auto scaled = [side](int fifths) { return (fifths * side + 2) / 5; };
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const SignArt art = artOf(m_signs[{x, y}]);
            const QPoint corner(x * side, y * side);
            const QRect own(corner, QSize(side, side));
            painter.fillRect(own, QColor(art.ground));
            for (const QRect &part : art.parts) {
                if (part.isNull())
                    break;
                const QRect ink(scaled(part.x()), scaled(part.y()),
                                std::max(scaled(part.width()), 1),
                                std::max(scaled(part.height()), 1));
                painter.fillRect(ink.translated(corner) & own, QColor(art.ink));
            }
        }
    }
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    emit pointedAt((event->position() - mapRect().topLeft()) * devicePixelRatio() / cellPixels());
}

void Minimap::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.fillRect(event->rect().adjusted(-1, -1, 1, 1), palette().window());
    const QRectF map = mapRect();
    const DevicePixels pixels(painter, map);
    const int side = cellPixels();
    const qreal cellsPerUnit = devicePixelRatio() / side;
    for (const QRect &dirty : event->region()) {
        const QRectF part = QRectF(dirty.adjusted(-1, -1, 1, 1)).translated(-map.topLeft());
        paintCells(
            painter,
            QRectF(part.topLeft() * cellsPerUnit, part.size() * cellsPerUnit).toAlignedRect() &
                QRect(0, 0, fieldWidth, fieldHeight));
    }
    if (!m_sapper)
        return;
    const QRect own(m_sapper->x * side, m_sapper->y * side, side, side);
    const int ring = std::max(side / 4, 1);
    painter.fillRect(own.adjusted(-2 * ring, -2 * ring, 2 * ring, 2 * ring), QColor(0x2E1D24));
    painter.fillRect(own.adjusted(-ring, -ring, ring, ring), Qt::white);
    painter.fillRect(own, QColor(0x2C73B0));
}

} // namespace sobremesa::minesquad
