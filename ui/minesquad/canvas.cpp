#include "ui/minesquad/canvas.h"

namespace sobremesa::minesquad {

Canvas::Canvas(QPainter &painter, const Frame &frame, Sheets &sheets)
    : frame(frame), view(frame.view), m_painter(painter), m_sheets(sheets)
{
    if (sheets.scale != frame.camera.scale)
        sheets = {frame.camera.scale};
}

void Canvas::draw(const Sprite &sprite, QPointF place, qreal opacity)
{
    const Camera &camera = frame.camera;
    const int side = sprite.side * camera.scale;
    const int margin = (camera.cellSide() - side) / 2;
    const QRect target(camera.pointOf(place) + QPoint(margin, margin), QSize(side, side));
    if (!target.intersects(QRect({}, camera.size)))
        return;
    QImage &sheet = m_sheets.images[sprite.sheet];
    if (sheet.isNull()) {
        sheet = sheetNamed(sprite.sheet);
        sheet = sheet.scaled(sheet.size() * camera.scale);
    }
    m_painter.setOpacity(opacity);
    m_painter.drawImage(target.topLeft(), sheet,
                        QRect(sprite.column * side, sprite.row * side, side, side));
}

void Canvas::outline(Outline outline, Cell cell)
{
    draw({.sheet = "outlines", .column = static_cast<int>(outline), .side = 20}, placeOf(cell));
}

void Canvas::dot(QPointF place, int side, QRgb colour)
{
    const Camera &camera = frame.camera;
    const QPoint art = ((place + QPointF(0.5, 0.5)) * artPixels).toPoint() - QPoint(side, side) / 2;
    m_painter.setOpacity(1);
    m_painter.fillRect(QRect(art * camera.scale - camera.origin, QSize(side, side) * camera.scale),
                       QColor(colour));
}

void Canvas::tag(Cell cell)
{
    if (const int number = view.tiles[cell].number; number > 0)
        draw({"numbers", number - 1, 2}, placeOf(cell) + QPointF(0.125, 0.125));
}

QRect Canvas::cells() const
{
    const Camera &camera = frame.camera;
    const Cell first = camera.cellAt({});
    const Cell last = camera.cellAt({camera.size.width() - 1, camera.size.height() - 1});
    return {QPoint(first.x, first.y), QPoint(last.x, last.y)};
}

int Canvas::beat(int ticks, int frames) const
{
    return frame.reducedMotion ? 0 : static_cast<int>(frame.time) / ticks % frames;
}

qreal Canvas::fraction() const
{
    return view.status == Status::Playing ? frame.time - view.tick : 0;
}

} // namespace sobremesa::minesquad
