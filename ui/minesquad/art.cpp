#include "ui/minesquad/art.h"

#include <QPixmapCache>

namespace sobremesa::minesquad {
namespace {

QImage artFile(const QString &name)
{
    const QString path = ":/minesquad/" + name + ".png";
    QPixmap pixmap;
    if (!QPixmapCache::find(path, &pixmap)) {
        pixmap = QPixmap::fromImage(QImage(path));
        QPixmapCache::insert(path, pixmap);
    }
    return pixmap.toImage().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

Sprite spriteOf(Sapper sapper, Direction facing, int frame)
{
    return {sapperIds[static_cast<int>(sapper)], frame, static_cast<int>(facing)};
}

Sprite spriteOf(Front front, Gait gait, Direction facing, int frame)
{
    return {speciesOf(front, gait).id, frame, static_cast<int>(facing)};
}

Sprite spriteOf(Prize prize, int frame)
{
    return {prizeIds[static_cast<int>(prize)], frame};
}

Sprite portraitOf(Sapper sapper)
{
    return {.sheet = sapper == Sapper::Blaze ? "portrait_blaze" : "portrait_piper", .side = 32};
}

QImage sheetNamed(std::string_view name)
{
    return artFile("sprites/" + QString::fromLatin1(name.data(), std::ssize(name)));
}

QImage tilesetOf(Front front)
{
    return artFile(
        std::array{"tiles/desert", "tiles/beach", "tiles/forest"}[static_cast<int>(front)]);
}

DevicePixels::DevicePixels(QPainter &painter, const QRectF &rect) : m_painter(painter)
{
    const QTransform toDevice = painter.deviceTransform();
    const QRect pixels = toDevice.mapRect(rect).toAlignedRect();
    m_size = pixels.size();
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.setWorldTransform(QTransform::fromTranslate(pixels.x(), pixels.y()) *
                              toDevice.inverted() * painter.worldTransform());
}

void paintSprite(QPainter &painter, const QRectF &rect, const Sprite &sprite,
                 Qt::AlignmentFlag height)
{
    const DevicePixels pixels(painter, rect);
    const QSize room = pixels.size();
    const int shorter = std::min(room.width(), room.height());
    const int side = shorter < sprite.side ? shorter : shorter - shorter % sprite.side;
    painter.drawImage(
        QRect((room.width() - side) / 2,
              (room.height() - side) / (height == Qt::AlignBottom ? 1 : 2), side, side),
        sheetNamed(sprite.sheet),
        QRect(sprite.column * sprite.side, sprite.row * sprite.side, sprite.side, sprite.side));
}

Camera Camera::showing(QSize size, QSizeF cells)
{
    const auto fitting = static_cast<int>(
        std::min(size.width() / cells.width(), size.height() / cells.height()) / artPixels);
    const int filling = 1 + std::max((size.width() - 1) / (fieldWidth * artPixels),
                                     (size.height() - 1) / (fieldHeight * artPixels));
    return {size, std::max(fitting, filling)};
}

void Camera::centreOn(QPointF place)
{
    const QPoint middle = ((place + QPointF(0.5, 0.5)) * cellSide()).toPoint();
    origin = {
        std::clamp(middle.x() - size.width() / 2, 0, fieldWidth * cellSide() - size.width()),
        std::clamp(middle.y() - size.height() / 2, 0, fieldHeight * cellSide() - size.height())};
}

Cell Camera::cellAt(QPoint point) const
{
    return {(origin.x() + point.x()) / cellSide(), (origin.y() + point.y()) / cellSide()};
}

QPointF placeOf(const Walker &walker, qreal fraction)
{
    const qreal walked =
        walker.isWalking() ? (walker.ticksWalked + fraction) / walker.stepTicks : 0;
    return placeOf(walker.cell) + placeOf(Cell{}.towards(walker.facing)) * walked;
}

} // namespace sobremesa::minesquad
