#include "ui/common/picture.h"

namespace sobremesa {

void Picture::setPainter(PaintFunction paint)
{
    m_paint = std::move(paint);
    update();
}

void Picture::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_paint)
        return;
    // Clipping has hard edges, so the picture is drawn apart and its corners are cut away.
    QImage image(size() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(devicePixelRatio());
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font());
    m_paint(painter, rect());
    QPainterPath corners;
    corners.addRect(rect().adjusted(-1, -1, 1, 1));
    corners.addRoundedRect(rect(), 10, 10);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillPath(corners, Qt::black);
    painter.end();
    QPainter(this).drawImage(0, 0, image);
}

} // namespace sobremesa
