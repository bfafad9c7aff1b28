#include "ui/common/plot.h"

#include "ui/common/drawing.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace sobremesa {
namespace {

QString label(qreal value)
{
    return QLocale().toString(qRound64(value));
}

} // namespace

Plot::Axis Plot::Axis::covering(qreal low, qreal high)
{
    const qreal rough = std::max((high - low) / 4, 1.0);
    qreal step = std::pow(10, std::floor(std::log10(rough)));
    for (const qreal factor : {2.0, 2.5, 2.0})
        step *= step < rough ? factor : 1;
    const qreal first = std::floor(low / step) * step;
    return {first, std::max(std::ceil(high / step) * step, first + step), step};
}

QList<qreal> Plot::Axis::ticks() const
{
    QList<qreal> values;
    for (int i = 0; low + i * step <= high; ++i)
        values.append(low + i * step);
    return values;
}

Plot::Plot(QWidget *parent) : QWidget(parent)
{
    setMouseTracking(true);
    setMinimumSize(200, 130);
}

void Plot::setContent(Content content)
{
    m_content = std::move(content);
    if (!m_content.points.isEmpty()) {
        m_x = Axis::covering(m_content.points.first().x, m_content.points.last().x);
        m_y = Axis::covering(0, std::ranges::max(m_content.points, {}, &Point::y).y);
    }
    setAccessibleName(m_content.title);
    update();
}

QRectF Plot::area() const
{
    const qreal line = fontMetrics().height();
    const qreal left = fontMetrics().horizontalAdvance(label(m_y.high)) + 12;
    return QRectF(rect()).adjusted(left, 2 * line, -line, -2.5 * line);
}

QPointF Plot::place(qreal x, qreal y) const
{
    const QRectF inside = area();
    return {inside.left() + m_x.share(x) * inside.width(),
            inside.bottom() - m_y.share(y) * inside.height()};
}

void Plot::drawAxes(QPainter &painter) const
{
    const qreal line = fontMetrics().height();
    const Type quiet{line * 0.72, palette().placeholderText().color()};
    painter.setPen(palette().mid().color());
    for (const qreal y : m_y.ticks()) {
        const QPointF start = place(m_x.low, y);
        painter.drawLine(start, place(m_x.high, y));
        drawLine(painter, {0, start.y() - line / 2, start.x() - 6, line}, label(y), quiet);
    }
    for (const qreal x : m_x.ticks())
        drawLine(painter, {place(x, m_y.low) + QPointF(-40, 4), QSizeF(80, line)}, label(x), quiet);
    drawLine(painter, {area().left(), height() - line, area().width(), line}, m_content.xTitle,
             quiet);
}

void Plot::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const qreal line = fontMetrics().height();
    drawLine(painter, QRectF(0, 0, width(), line * 1.3), m_content.title,
             {line * 0.84, palette().text().color(), true, Qt::AlignLeft | Qt::AlignVCenter});
    if (m_content.points.isEmpty()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_content.whenEmpty);
        return;
    }
    drawAxes(painter);
    QPolygonF path;
    for (const Point &point : m_content.points)
        path.append(place(point.x, point.y));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawPolyline(path);
    for (qsizetype i = 0; i < path.size(); ++i) {
        painter.setBrush(m_content.points[i].hollow ? palette().base() : palette().highlight());
        painter.drawEllipse(path[i], 3.5, 3.5);
    }
}

void Plot::mouseMoveEvent(QMouseEvent *event)
{
    if (m_content.points.isEmpty())
        return;
    const auto distance = [&](const Point &point) {
        return std::abs(place(point.x, point.y).x() - event->position().x());
    };
    QToolTip::showText(event->globalPosition().toPoint(),
                       plainToolTip(std::ranges::min(m_content.points, {}, distance).toolTip),
                       this);
}

} // namespace sobremesa
