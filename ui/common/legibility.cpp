#include "ui/common/legibility.h"

#include "ui/common/drawing.h"

#include <QGuiApplication>
#include <QPaintEngine>

#include <cmath>
#include <numbers>

namespace sobremesa {
namespace {

constexpr double usualContrast = 4.5;
constexpr double highContrast = 7;

double luminanceOf(const QColor &colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

void reportIfFaint(const QPainter &painter, const QRectF &place, const QString &text)
{
    const QRect part = painter.deviceTransform().mapRect(place).toRect();
    const QPaintDevice *device = painter.paintEngine()->paintDevice();
    QImage under;
    if (const auto *image = dynamic_cast<const QImage *>(device))
        under = image->copy(part & image->rect());
    else if (const auto *pixmap = dynamic_cast<const QPixmap *>(device))
        under = pixmap->copy(part & pixmap->rect()).toImage();
    const QRegion repainted = painter.paintEngine()->systemClip();
    if (under.size() != part.size() || part.isEmpty() || painter.opacity() < 1 ||
        (!repainted.isEmpty() && !(QRegion(part) - repainted).isEmpty()))
        return;
    const QColor ground = groundOf(under, under.rect());
    const QColor pen = painter.pen().color();
    const QColor ink = blend(ground, pen, pen.alphaF());
    if (ground.alpha() == 255 && contrastOf(ink, ground) < usualContrast)
        qCDebug(legibilityLog) << "Faint:" << text << ink.name() << "on" << ground.name();
}

} // namespace

Q_LOGGING_CATEGORY(legibilityLog, "sobremesa.legibility", QtWarningMsg)

double contrastOf(const QColor &one, const QColor &other)
{
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

double leastContrast()
{
    return QGuiApplication::palette().window().color() == Qt::black ? highContrast : usualContrast;
}

QColor groundOf(const QImage &image, const QRect &part)
{
    std::vector<QRgb> samples;
    const int step = 1 + part.height() / 12;
    for (int y = part.top(); y <= part.bottom(); y += step) {
        for (int x = part.left(); x <= part.right(); x += step)
            samples.push_back(image.pixel(x, y));
    }
    if (samples.empty())
        return {};
    const auto middle = samples.begin() + std::ssize(samples) / 2;
    std::ranges::nth_element(samples, middle, {}, [](QRgb pixel) { return qGray(pixel); });
    return QColor::fromRgba(*middle);
}

void drawLegibly(QPainter &painter, const QRectF &rect, int flags, const QString &text)
{
    if (leastContrast() < highContrast) {
        if (legibilityLog().isDebugEnabled() && !text.trimmed().isEmpty())
            reportIfFaint(painter, painter.boundingRect(rect, flags, text), text);
        painter.drawText(rect, flags, text);
        return;
    }
    QColor ink = painter.pen().color();
    ink.setAlpha(255);
    const bool isDark = contrastOf(ink, Qt::white) > contrastOf(ink, Qt::black);
    const QColor outline = isDark ? Qt::white : Qt::black;
    while (contrastOf(ink, outline) < highContrast)
        ink = blend(ink, isDark ? Qt::black : Qt::white, 0.1);
    constexpr int copies = 12;
    const qreal reach = std::max(1.0, painter.fontMetrics().height() / 16.0);
    painter.save();
    painter.setPen(outline);
    for (int copy = 0; copy < copies; ++copy) {
        const qreal angle = 2 * std::numbers::pi * copy / copies;
        painter.drawText(rect.translated(reach * std::cos(angle), reach * std::sin(angle)), flags,
                         text);
    }
    painter.setPen(ink);
    painter.drawText(rect, flags, text);
    painter.restore();
}

} // namespace sobremesa
