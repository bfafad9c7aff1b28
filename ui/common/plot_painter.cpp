#include "ui/common/plot_painter.h"

#include "ui/common/theme.h"

#include <QFontInfo>

#include <cmath>

namespace sobremesa {
namespace {

constexpr std::array seriesColours{paint::clay, paint::teal, paint::plum, paint::blue, paint::leaf};
constexpr std::array seriesDashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                  Qt::DashDotDotLine};
constexpr std::array seriesMarkers{"O50 50 36", "R18 18 64 64 4", "M50 8 L92 84 L8 84 Z",
                                   "M50 4 L94 50 L50 96 L6 50 Z", "M50 92 L92 16 L8 16 Z"};

QFont smallerFont(QFont font)
{
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * 0.88));
    return font;
}

qreal roundStep(PlotRange range, qreal steps, bool whole)
{
    const qreal rough = std::max((range.high - range.low) / std::max(steps, 1.0), whole ? 1 : 1e-9);
    qreal step = std::pow(10, std::floor(std::log10(rough)));
    for (const qreal factor : {2.0, 2.5, 2.0})
        step *= step < rough ? factor : 1;
    return step;
}

PlotRange joined(std::optional<PlotRange> range, PlotRange other)
{
    return range ? PlotRange{std::min(range->low, other.low), std::max(range->high, other.high)}
                 : other;
}

PlotRange heightsOf(const PlotContent &content)
{
    PlotRange all = content.y.covers.value_or(PlotRange{});
    for (const PlotSeries &series : content.series) {
        for (const PlotPoint &point : series.points)
            all = joined(joined(all, {point.y, point.y}), point.range.value_or(all));
    }
    return all;
}

bool isThin(const PlotSeries &series)
{
    return series.kind >= PlotSeries::Kind::ThinLine;
}

qreal smallestGap(const QList<qreal> &places)
{
    qreal gap = places.size() > 1 ? places[1] - places[0] : 1;
    for (qsizetype i = 1; i < places.size(); ++i)
        gap = std::min(gap, places[i] - places[i - 1]);
    return gap;
}

} // namespace

PlotPainter::Scale PlotPainter::Scale::within(PlotRange range, qreal steps, bool whole)
{
    if (range.high <= range.low)
        range.high = range.low + 1;
    const qreal step = roundStep(range, steps, whole);
    constexpr qreal slack = 1e-6;
    Scale scale{range};
    for (qint64 i = std::llround(std::ceil(range.low / step - slack));
         static_cast<qreal>(i) <= range.high / step + slack; ++i)
        scale.ticks.append(static_cast<qreal>(i) * step);
    return scale;
}

PlotPainter::Scale PlotPainter::Scale::around(PlotRange range, qreal steps, bool whole)
{
    if (range.high <= range.low)
        range.high = range.low + 1;
    const qreal step = roundStep(range, steps, whole);
    const PlotRange wider{std::floor(range.low / step) * step, std::ceil(range.high / step) * step};
    return within(wider, (wider.high - wider.low) / step * 1.01, whole);
}

qreal PlotPainter::Scale::share(qreal value) const
{
    return (value - range.low) / (range.high - range.low);
}

PlotPainter::PlotPainter(const PlotContent &content, const QRectF &rect, const QFont &font,
                         const QPalette &palette)
    : m_content(content),
      m_rect(rect),
      m_font(smallerFont(font)),
      m_palette(palette),
      m_line(QFontMetricsF(m_font).height()),
      m_places(content.places())
{
    if (m_places.isEmpty())
        return;
    for (qsizetype i = 0; i < content.series.size(); ++i) {
        if (content.series[i].kind == PlotSeries::Kind::Bars)
            m_barSeries.append(i);
    }
    m_barSpan = m_barSeries.isEmpty() ? 0 : smallestGap(m_places);
    layOutScales(layOutLegend(rect.top() + (content.title.isEmpty() ? 0 : 1.45 * m_line)));
}

qreal PlotPainter::layOutLegend(qreal top)
{
    QPointF next(m_rect.left(), top);
    const auto add = [&](qsizetype series, const QString &text) {
        if (text.isEmpty() || !m_content.hasLegend)
            return;
        const qreal width =
            std::min(QFontMetricsF(m_font).horizontalAdvance(text) + 2.6 * m_line, m_rect.width());
        if (next.x() + width > m_rect.right() + 1)
            next = {m_rect.left(), next.y() + 1.1 * m_line};
        m_legend.append({series, text, {next, QSizeF(width, m_line)}});
        next.rx() += width;
    };
    for (qsizetype i = 0; i < m_content.series.size(); ++i)
        add(i, m_content.series[i].name);
    add(-1, m_content.rangeName);
    return m_legend.isEmpty() ? top : next.y() + 1.1 * m_line;
}

qreal PlotPainter::widest(const PlotAxis &axis, const QList<qreal> &values) const
{
    qreal width = 0;
    for (const qreal value : values)
        width = std::max(width, QFontMetricsF(m_font).horizontalAdvance(axis.text(value)));
    return width;
}

void PlotPainter::layOutScales(qreal top)
{
    const PlotAxis &x = m_content.x;
    m_area = m_rect;
    m_area.setTop(top + 0.6 * m_line);
    m_area.setBottom(m_rect.bottom() - (x.title.isEmpty() ? 1.3 : 2.3) * m_line);
    m_area.setHeight(std::max(m_area.height(), 1.0));
    m_y = Scale::around(heightsOf(m_content), std::min(m_area.height() / (1.7 * m_line), 7.0),
                        m_content.y.whole);
    m_area.setLeft(m_rect.left() + widest(m_content.y, m_y.ticks) +
                   (m_content.y.title.isEmpty() ? 0.5 : 1.7) * m_line);

    if (const auto count = static_cast<qreal>(x.categories.size()); count > 0) {
        m_x = Scale::within({-0.5, count - 0.5}, count, true);
        return;
    }
    const PlotRange widths =
        joined(x.covers, {m_places.first() - m_barSpan / 2, m_places.last() + m_barSpan / 2});
    const qreal label = widest(x, {std::ceil(widths.low), std::floor(widths.high)});
    m_area.setRight(m_rect.right() - std::max(label / 2 + 2, m_line / 2));
    m_x = Scale::within(widths, std::min(m_area.width() / (label + 1.4 * m_line), 12.0), x.whole);
}

QPointF PlotPainter::place(qreal x, qreal y) const
{
    return {m_area.left() + m_x.share(x) * m_area.width(),
            m_area.bottom() - m_y.share(y) * m_area.height()};
}

QColor PlotPainter::colourOf(qsizetype series) const
{
    const QColor own = m_content.series[series].colour;
    if (isThin(m_content.series[series]) && !own.isValid())
        return m_palette.text().color();
    const QColor colour = own.isValid() ? own : seriesColours[series % seriesColours.size()];
    return m_palette.base().color().lightness() < 128 ? blend(colour, Qt::white, 0.42) : colour;
}

QPen PlotPainter::penOf(qsizetype series) const
{
    if (m_content.series[series].kind == PlotSeries::Kind::DottedLine)
        return {colourOf(series), m_line / 7, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin};
    if (isThin(m_content.series[series]))
        return {colourOf(series), m_line / 13};
    return {colourOf(series), m_line / 7, seriesDashes[series % seriesDashes.size()], Qt::FlatCap,
            Qt::BevelJoin};
}

Type PlotPainter::quiet(Qt::Alignment alignment) const
{
    return {static_cast<qreal>(m_font.pixelSize()), m_palette.placeholderText().color(), false,
            alignment};
}

void PlotPainter::paint(QPainter &painter, std::optional<qreal> guide) const
{
    painter.save();
    painter.setFont(m_font);
    drawLine(painter, {m_rect.topLeft(), QSizeF(m_rect.width(), 1.3 * m_line)}, m_content.title,
             {m_font.pixelSize() * 1.17, m_palette.text().color(), true,
              Qt::AlignLeft | Qt::AlignVCenter});
    if (m_places.isEmpty()) {
        painter.setPen(m_palette.placeholderText().color());
        painter.drawText(m_rect.adjusted(0, m_line, 0, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_content.whenEmpty);
        painter.restore();
        return;
    }
    if (guide) {
        const qreal half =
            std::max(place(*guide + m_barSpan / 2, 0).x() - place(*guide, 0).x(), 2.0);
        painter.fillRect(
            QRectF(place(*guide, 0).x() - half, m_area.top(), 2 * half, m_area.height()),
            m_palette.mid());
    }
    drawAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    drawLegend(painter);
    for (qsizetype i = 0; i < m_content.series.size(); ++i) {
        if (m_barSeries.contains(i))
            drawBars(painter, i);
        else
            drawBand(painter, i);
    }
    for (qsizetype i = 0; i < m_content.series.size(); ++i) {
        if (!m_barSeries.contains(i))
            drawCurve(painter, i);
    }
    painter.restore();
}

void PlotPainter::drawAxes(QPainter &painter) const
{
    painter.setPen(m_palette.mid().color());
    for (const qreal y : m_y.ticks) {
        const QPointF start = place(m_x.range.low, y);
        painter.drawLine(start, place(m_x.range.high, y));
        drawLine(
            painter,
            {m_rect.left(), start.y() - m_line / 2, start.x() - m_rect.left() - m_line / 3, m_line},
            m_content.y.text(y), quiet(Qt::AlignRight | Qt::AlignVCenter));
    }
    const qreal room = m_area.width() / std::max<qreal>(static_cast<qreal>(m_x.ticks.size()), 1);
    for (const qreal x : m_x.ticks) {
        const QPointF foot = place(x, m_y.range.low);
        painter.drawLine(foot, foot + QPointF(0, m_line / 5));
        drawLine(painter, {foot + QPointF(-room / 2, m_line / 5), QSizeF(room, m_line)},
                 m_content.x.text(x), quiet());
    }
    drawLine(painter, {m_area.left(), m_rect.bottom() - m_line, m_area.width(), m_line},
             m_content.x.title, quiet());
    painter.save();
    painter.translate(m_rect.left(), m_area.center().y());
    painter.rotate(-90);
    const qreal length = m_area.height() + 2 * m_line;
    drawLine(painter, {-length / 2, 0, length, m_line}, m_content.y.title, quiet());
    painter.restore();
}

void PlotPainter::drawLegend(QPainter &painter) const
{
    for (const LegendEntry &entry : m_legend) {
        const QRectF swatch(entry.rect.left(), entry.rect.top() + 0.15 * m_line, 1.7 * m_line,
                            0.7 * m_line);
        const QPointF centre = swatch.center();
        if (entry.series < 0 && m_barSeries.isEmpty()) {
            painter.fillRect(swatch, blend(m_palette.base().color(), quiet().colour, 0.3));
        } else if (entry.series < 0) {
            drawErrorBar(painter, {centre.x(), swatch.bottom()}, {centre.x(), swatch.top()});
        } else if (m_barSeries.contains(entry.series)) {
            drawBar(painter, entry.series, swatch);
        } else {
            painter.setPen(penOf(entry.series));
            painter.drawLine(QLineF(swatch.left(), centre.y(), swatch.right(), centre.y()));
            drawMarker(painter, entry.series, centre, false);
        }
        Type type = quiet(Qt::AlignLeft | Qt::AlignVCenter);
        type.colour = m_palette.text().color();
        drawLine(painter, entry.rect.adjusted(2 * m_line, 0, -m_line / 3, 0), entry.text, type);
    }
}

void PlotPainter::drawBand(QPainter &painter, qsizetype series) const
{
    QPolygonF band;
    for (const PlotPoint &point : m_content.series[series].points) {
        if (point.range) {
            band.append(place(point.x, point.range->high));
            band.prepend(place(point.x, point.range->low));
        }
    }
    QColor wash = colourOf(series);
    wash.setAlphaF(m_content.series.size() > 3 ? 0.1F : 0.2F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(band);
}

void PlotPainter::drawCurve(QPainter &painter, qsizetype series) const
{
    const PlotSeries &curve = m_content.series[series];
    QPolygonF path;
    for (const PlotPoint &point : curve.points)
        path.append(place(point.x, point.y));
    painter.setPen(penOf(series));
    painter.drawPolyline(path);

    // Staggered, so that lines which lie on one another still show all their markers.
    const qreal apart = std::max(m_area.width() / 2, 14 * m_line);
    qreal next = m_area.left() + apart * (static_cast<qreal>(series) + 0.5) /
                                     static_cast<qreal>(m_content.series.size());
    for (qsizetype i = 0; i < path.size(); ++i) {
        if (curve.kind == PlotSeries::Kind::MarkedLine || path[i].x() >= next ||
            i + 1 == path.size())
            drawMarker(painter, series, path[i], curve.points[i].hollow);
        while (path[i].x() >= next)
            next += apart;
    }
}

void PlotPainter::drawMarker(QPainter &painter, qsizetype series, QPointF centre, bool hollow) const
{
    if (isThin(m_content.series[series]))
        return;
    const PaintFunction &own = m_content.series[series].marker;
    const qreal half = (own ? 0.45 : 0.33) * m_line;
    const QRectF rect(centre - QPointF(half, half), QSizeF(2 * half, 2 * half));
    if (own) {
        own(painter, rect);
        return;
    }
    const Sketch sketch(painter, rect);
    const char *marker = seriesMarkers[series % seriesMarkers.size()];
    sketch.fill(marker, hollow ? m_palette.base() : QBrush(colourOf(series)));
    sketch.line(marker, colourOf(series), 18);
}

void PlotPainter::drawBars(QPainter &painter, qsizetype series) const
{
    const qreal filled = m_barSpan * (m_content.x.categories.isEmpty() ? 0.88 : 0.72);
    const qreal width = filled / static_cast<qreal>(m_barSeries.size());
    for (const PlotPoint &point : m_content.series[series].points) {
        const qreal left =
            point.x - filled / 2 + width * static_cast<qreal>(m_barSeries.indexOf(series));
        if (point.y != 0) {
            const QPointF foot = place(left + width, std::max(m_y.range.low, 0.0));
            drawBar(painter, series, QRectF(place(left, point.y), foot).normalized());
        }
        if (point.range) {
            drawErrorBar(painter, place(left + width / 2, point.range->low),
                         place(left + width / 2, point.range->high));
        }
    }
}

void PlotPainter::drawBar(QPainter &painter, qsizetype series, const QRectF &bar) const
{
    const QColor colour = colourOf(series);
    const qsizetype hatching = m_barSeries.indexOf(series) % 4;
    painter.fillRect(bar, blend(m_palette.base().color(), colour, hatching == 0 ? 0.85 : 0.25));
    // Lines rather than a brush pattern, which would not follow the scale of the screen.
    painter.save();
    painter.setClipRect(bar, Qt::IntersectClip);
    painter.setPen(QPen(colour, m_line / 11));
    const qreal gap = m_line / 2.5;
    for (int i = 0; hatching != 0 && i * gap < bar.width() + bar.height(); ++i) {
        const qreal y = bar.top() + i * gap;
        if (hatching != 2)
            painter.drawLine(QLineF(bar.left(), y, bar.right(), y - bar.width()));
        if (hatching != 1)
            painter.drawLine(QLineF(bar.left(), y - bar.width(), bar.right(), y));
    }
    painter.restore();
    painter.setPen(QPen(colour, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(bar);
}

void PlotPainter::drawErrorBar(QPainter &painter, QPointF low, QPointF high) const
{
    const QPointF cap(m_line / 4, 0);
    painter.setPen(QPen(m_palette.text(), m_line / 10));
    painter.drawLines(
        {QLineF(low, high), QLineF(low - cap, low + cap), QLineF(high - cap, high + cap)});
}

} // namespace sobremesa
