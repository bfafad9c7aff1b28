#pragma once

#include "ui/common/plot_content.h"

#include <QFontMetricsF>
#include <QPalette>

namespace sobremesa {

/// Lays a plot out in a rectangle and draws it, on the screen or in a picture.
class PlotPainter
{
public:
    /// The content must outlive it.
    PlotPainter(const PlotContent &content, const QRectF &rect, const QFont &font,
                const QPalette &palette);

    /// With a guide behind the values of one x, if one is given.
    void paint(QPainter &painter, std::optional<qreal> guide = {}) const;

    [[nodiscard]] QPointF place(qreal x, qreal y) const;

    [[nodiscard]] const QList<qreal> &yTicks() const { return m_y.ticks; }

private:
    struct Scale {
        PlotRange range{0, 1};
        QList<qreal> ticks;

        /// Round numbers within the range, no more than about that many steps apart.
        static Scale within(PlotRange range, qreal steps, bool whole);
        /// The same, with the range widened to a tick at each end.
        static Scale around(PlotRange range, qreal steps, bool whole);
        [[nodiscard]] qreal share(qreal value) const;
    };

    struct LegendEntry {
        qsizetype series; ///< −1 for the ranges.
        QString text;
        QRectF rect;
    };

    qreal layOutLegend(qreal top);
    void layOutScales(qreal top);
    [[nodiscard]] qreal widest(const PlotAxis &axis, const QList<qreal> &values) const;

    [[nodiscard]] QColor colourOf(qsizetype series) const;
    [[nodiscard]] QPen penOf(qsizetype series) const;
    [[nodiscard]] Type quiet(Qt::Alignment alignment = Qt::AlignCenter) const;
    void drawAxes(QPainter &painter) const;
    void drawLegend(QPainter &painter) const;
    void drawBand(QPainter &painter, qsizetype series) const;
    void drawCurve(QPainter &painter, qsizetype series) const;
    void drawBars(QPainter &painter, qsizetype series) const;
    void drawBar(QPainter &painter, qsizetype series, const QRectF &bar) const;
    void drawErrorBar(QPainter &painter, QPointF low, QPointF high) const;
    void drawMarker(QPainter &painter, qsizetype series, QPointF centre, bool hollow) const;

    const PlotContent &m_content;
    QRectF m_rect;
    QFont m_font;
    QPalette m_palette;
    qreal m_line; ///< The height of a line of small text.
    QList<qreal> m_places;
    QList<qsizetype> m_barSeries;
    qreal m_barSpan = 0; ///< Along x, of the bars that share a place.
    QList<LegendEntry> m_legend;
    QRectF m_area;
    Scale m_x;
    Scale m_y;
};

} // namespace sobremesa
