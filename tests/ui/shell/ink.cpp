#include "tests/ui/shell/ink.h"

#include "ui/common/drawing.h"
#include "ui/common/legibility.h"

#include <QPaintEngine>

namespace sobremesa::test {
namespace {

struct Writing {
    QString text;
    QRect place;
    QColor ink;
    QColor outline;
    bool isInSight = false;
};

/// Draws nothing, and notes each run of text.
class InkEngine : public QPaintEngine
{
public:
    InkEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState & /*state*/) override {}
    void drawPixmap(const QRectF & /*to*/, const QPixmap & /*it*/, const QRectF & /*from*/) override
    {}
    void drawImage(const QRectF & /*to*/, const QImage & /*it*/, const QRectF & /*from*/,
                   Qt::ImageConversionFlags /*flags*/) override
    {}
    void drawPath(const QPainterPath & /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF * /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override
    {}
    [[nodiscard]] Type type() const override { return User; }

    void drawTextItem(const QPointF &at, const QTextItem &item) override
    {
        const QRectF line(at.x(), at.y() - item.ascent(), item.width(),
                          item.ascent() + item.descent());
        const QRect place = painter()->deviceTransform().mapRect(line).toRect();
        // The same text, drawn a little aside just before, is its outline.
        QColor outline;
        writings.removeIf([&](const Writing &earlier) {
            const bool isUnder =
                earlier.text == item.text() &&
                (earlier.place.topLeft() - place.topLeft()).manhattanLength() < place.height() / 3;
            outline = isUnder ? earlier.ink : outline;
            return isUnder;
        });
        writings.append({item.text(), place, painter()->pen().color(), outline,
                         painter()->opacity() == 1 && (QRegion(place) - systemClip()).isEmpty()});
    }

    QList<Writing> writings;
};

class InkDevice : public QPaintDevice
{
public:
    explicit InkDevice(const QImage &like) : m_like(like) {}

    [[nodiscard]] QPaintEngine *paintEngine() const override { return &engine; }

    mutable InkEngine engine;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override
    {
        const QHash<int, int> metrics{
            {PdmWidth, m_like.width()},
            {PdmHeight, m_like.height()},
            {PdmDepth, m_like.depth()},
            {PdmDevicePixelRatio, 1},
            {PdmDevicePixelRatioScaled, qRound(devicePixelRatioFScale())}};
        return metrics.value(which, m_like.logicalDpiY());
    }

private:
    const QImage &m_like;
};

} // namespace

QStringList faintIn(QWidget &widget, const QImage &picture)
{
    InkDevice device(picture);
    widget.render(&device);
    const QColor disabled = widget.palette().color(QPalette::Disabled, QPalette::Text);
    QStringList faults;
    for (const Writing &writing : std::as_const(device.engine.writings)) {
        if (!writing.isInSight || writing.text.trimmed().isEmpty())
            continue;
        QColor ground = writing.outline.isValid()
                            ? writing.outline
                            : groundOf(picture, writing.place & picture.rect());
        // A lone digit, above all one that is struck out, may leave little ground in its own place.
        if (const int more = writing.place.height() / 3;
            writing.text.size() == 1 && contrastOf(writing.ink, ground) < leastContrast())
            ground = groundOf(picture, writing.place.adjusted(-more, 0, more, 0) & picture.rect());
        const QColor ink = blend(ground, writing.ink, writing.ink.alphaF());
        if (writing.ink != disabled && contrastOf(ink, ground) < leastContrast())
            faults << QString("Faint: %1 %2 on %3").arg(writing.text, ink.name(), ground.name());
    }
    return faults;
}

} // namespace sobremesa::test
