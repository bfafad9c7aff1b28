#include "ui/common/picture.h"

#include "ui/common/picture_cache.h"

#include <QEvent>
#include <QTimer>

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
    if (!m_cacheName.isEmpty())
        fetchFirst();
    if (m_isAwaited)
        return;
    if (m_image.size() != size() * devicePixelRatio())
        m_image = rendered();
    QPainter(this).drawImage(0, 0, m_image);
}

void Picture::fetchFirst()
{
    const auto looks = [this] {
        return QStringList{QLocale().name(), font().key(), palette().window().color().name(),
                           QString::number(devicePixelRatio())}
            .join(u' ');
    };
    const QString name = std::exchange(m_cacheName, {});
    m_image = PictureCache::find(name, size() * devicePixelRatio(), looks());
    m_image.setDevicePixelRatio(devicePixelRatio());
    m_isAwaited = m_image.isNull();
    if (!m_isAwaited)
        return;
    QTimer::singleShot(0, this, [this, name, looks] {
        m_isAwaited = false;
        m_image = rendered();
        PictureCache::keep(name, m_image, looks());
        update();
    });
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
