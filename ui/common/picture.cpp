#include "ui/common/picture.h"

#include <QEvent>

namespace sobremesa {

void Picture::setPainter(PaintFunction paint)
{
    m_paint = std::move(paint);
    m_image = {};
    update();
}

void Picture::changeEvent(QEvent *event)
{
    constexpr std::array outdating{QEvent::LanguageChange, QEvent::PaletteChange,
                                   QEvent::FontChange};
    if (std::ranges::count(outdating, event->type()) > 0)
        setPainter(m_paint);
    QWidget::changeEvent(event);
}

void Picture::hideEvent(QHideEvent * /*event*/)
{
    m_image = {};
}

void Picture::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_paint)
        return;
    if (m_image.size() != size() * devicePixelRatio())
        m_image = rendered();
    QPainter(this).drawImage(0, 0, m_image);
}

/// Clipping has hard edges, so the picture is drawn apart and its corners are cut away.
QImage Picture::rendered() const
{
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
    return image;
}

} // namespace sobremesa
