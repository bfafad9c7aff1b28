#include "tests/ui/shell/scenes.h"

#include <QPaintEngine>

namespace sobremesa::test {
namespace {

/// Is painted on as a screen would be, and notes every picture that has too few pixels for its
/// place.
class StretchSpy : public QPaintDevice, public QPaintEngine
{
public:
    explicit StretchSpy(const QWidget &widget) : QPaintEngine(AllFeatures), m_like(widget) {}

    QStringList stretched;

    [[nodiscard]] QPaintEngine *paintEngine() const override { return m_engine; }
    [[nodiscard]] Type type() const override { return User; }
    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState & /*state*/) override {}
    void drawPath(const QPainterPath & /*path*/) override {}
    void drawTextItem(const QPointF & /*at*/, const QTextItem & /*item*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF * /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override
    {}

    void drawPixmap(const QRectF &place, const QPixmap & /*pixmap*/, const QRectF &source) override
    {
        const qreal pixels = painter()->deviceTransform().mapRect(place).width();
        const qreal factor = pixels / source.width();
        // Pixel art is crisp at a whole multiple of its size.
        const bool isCrisp = std::abs(factor - std::round(factor)) < 0.01 &&
                             !painter()->testRenderHint(QPainter::SmoothPixmapTransform);
        if (pixels > source.width() + 1.5 && !isCrisp)
            stretched << QString("%1 pixels over %2").arg(source.width()).arg(pixels);
    }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override
    {
        const qreal ratio = m_like.devicePixelRatio();
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (metric == PdmDevicePixelRatioF_EncodedA || metric == PdmDevicePixelRatioF_EncodedB)
            return encodeMetricF(metric, ratio);
#endif
        const QMap<PaintDeviceMetric, qreal> values{
            {PdmWidth, m_like.width() * ratio},
            {PdmHeight, m_like.height() * ratio},
            {PdmDepth, 32},
            {PdmDevicePixelRatio, ratio},
            {PdmDevicePixelRatioScaled, ratio * devicePixelRatioFScale()}};
        return qRound(values.value(metric, m_like.logicalDpiX()));
    }

private:
    const QWidget &m_like;
    QPaintEngine *m_engine = this;
};

} // namespace

class ScaleTest : public QObject
{
    Q_OBJECT

private slots:
    void theSpySeesAStretchedPicture()
    {
        const QWidget widget;
        StretchSpy spy(widget);
        QPainter(&spy).drawImage(QRectF(0, 0, 13, 13), QImage(10, 10, QImage::Format_RGB32));
        QCOMPARE(spy.stretched.size(), 1);
    }

    /// ctest runs this at 125%, 150% and 200% too.
    void noPictureIsBlurred()
    {
        Window window;
        QStringList faults;
        forEachScene(window, [&](const QString &scene) {
            StretchSpy spy(topOf(window));
            topOf(window).render(&spy);
            if (!spy.stretched.isEmpty())
                faults << scene + ": " + spy.stretched.first();
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

SOBREMESA_SUITE(ScaleTest)

} // namespace sobremesa::test

#include "scale_test.moc"
