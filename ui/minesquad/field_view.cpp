#include "ui/minesquad/field_view.h"

#include <QGraphicsItem>
#include <QMouseEvent>
#include <QWheelEvent>

#include <cmath>
#include <functional>

namespace sobremesa::minesquad {
namespace {

/// Enough to see a chaser before it begins to hunt.
constexpr QSizeF fewestCellsInSight(11, 13);
constexpr qreal cameraLagTicks = 7;
constexpr int shakeTicks = 28;

/// As large as any screen: it paints whatever the view shows.
class Layer : public QGraphicsItem
{
public:
    using Paint = std::function<void(QPainter &, QSize)>;

    explicit Layer(Paint paint) : m_paint(std::move(paint)) {}

    [[nodiscard]] QRectF boundingRect() const override
    {
        return {0, 0, QWIDGETSIZE_MAX, QWIDGETSIZE_MAX};
    }

    void paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
               QWidget * /*widget*/) override
    {
        const DevicePixels pixels(*painter, scene()->sceneRect());
        m_paint(*painter, pixels.size());
    }

private:
    Paint m_paint;
};

} // namespace

FieldView::FieldView(QWidget *parent) : QGraphicsView(parent)
{
    setScene(new QGraphicsScene(rect(), this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(new Layer([this](QPainter &painter, QSize pixels) {
        if (m_ground)
            m_ground->paint(painter, cameraFor(pixels));
    }));
    scene()->addItem(new Layer([this](QPainter &painter, QSize pixels) {
        if (m_ground)
            m_actors.paint(painter, {*m_view, cameraFor(pixels), m_time, m_reducedMotion});
    }));
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setInteractive(false);
    setViewportUpdateMode(NoViewportUpdate);
    setOptimizationFlags(DontSavePainterState | DontAdjustForAntialiasing);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
}

void FieldView::setView(const View *view)
{
    m_view = view;
    m_actors = {};
    m_shakesUntil = 0;
    setBrowsing(false);
    m_ground = view != nullptr ? std::make_unique<Ground>(*view) : nullptr;
    if (view == nullptr)
        return;
    m_centre = placeOf(view->sapper, 0);
    m_time = view->tick;
    viewport()->update();
}

void FieldView::showEffectOf(const Event &event)
{
    m_actors.effects().add(event, *m_view);
    if (std::holds_alternative<Exploded>(event))
        m_shakesUntil = m_view->tick + shakeTicks;
}

void FieldView::showFrame(qreal ticksLater)
{
    const qreal passed = std::max(m_view->tick + ticksLater - m_time, 0.0);
    m_time = m_view->tick + ticksLater;
    const QPointF sapper =
        placeOf(m_view->sapper, m_view->status == Status::Playing ? ticksLater : 0);
    if (!m_isBrowsing)
        m_centre += (sapper - m_centre) * (1 - std::exp(-passed / cameraLagTicks));
    m_ground->follow(*m_view);
    viewport()->update();
}

Camera FieldView::cameraFor(QSize pixels) const
{
    Camera camera = Camera::showing(pixels, fewestCellsInSight);
    const qreal shake = m_reducedMotion ? 0 : std::max(m_shakesUntil - m_time, 0.0) / shakeTicks;
    camera.centreOn(m_centre +
                    QPointF(std::sin(m_time * 1.9), std::cos(m_time * 1.3)) * shake * shake * 0.45);
    return camera;
}

Camera FieldView::camera() const
{
    return cameraFor(viewport()->size() * devicePixelRatio());
}

QRectF FieldView::rectOf(Cell cell) const
{
    const Camera now = camera();
    return {QPointF(now.pointOf(placeOf(cell))) / devicePixelRatio(),
            QSizeF(now.cellSide(), now.cellSide()) / devicePixelRatio()};
}

void FieldView::resizeEvent(QResizeEvent *event)
{
    scene()->setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
}

QPointF FieldView::placeAt(QPointF point) const
{
    const Camera now = camera();
    return (point * devicePixelRatio() + now.origin) / now.cellSide() - QPointF(0.5, 0.5);
}

void FieldView::setBrowsing(bool isBrowsing)
{
    m_isBrowsing = isBrowsing;
    viewport()->setCursor(isBrowsing ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void FieldView::lookAt(QPointF place)
{
    if (!m_isBrowsing)
        return;
    m_centre = place;
    viewport()->update();
}

/// From what is in the middle, which at an edge of the field is not what was asked for.
void FieldView::scrollBy(QPointF cells)
{
    lookAt(placeAt(QRectF(viewport()->rect()).center()) + cells);
}

void FieldView::mousePressEvent(QMouseEvent *event)
{
    m_grabbed = placeAt(event->position());
    if (m_view != nullptr && !m_isBrowsing)
        emit clicked({m_grabbed, event->button(), event->type() == QEvent::MouseButtonDblClick});
}

void FieldView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() != Qt::NoButton)
        scrollBy(m_grabbed - placeAt(event->position()));
}

void FieldView::wheelEvent(QWheelEvent *event)
{
    constexpr qreal eighthsPerCell = 60;
    const QPointF turned = QPointF(event->angleDelta()) / -eighthsPerCell;
    scrollBy(event->modifiers().testFlag(Qt::ShiftModifier) ? turned.transposed() : turned);
}

} // namespace sobremesa::minesquad
