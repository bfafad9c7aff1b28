#pragma once

#include "ui/common/drawing.h"

#include <optional>

namespace sobremesa {

struct PlotRange {
    qreal low = 0;
    qreal high = 0;
};

struct PlotPoint {
    qreal x = 0;
    qreal y = 0;
    bool hollow = false;
    /// What is said of it on hover. By default its series' name, its value and its range.
    QString toolTip;
    /// Around a line it makes a band, and on a bar an error bar.
    std::optional<PlotRange> range;
};

/// Each series of a plot has a dash or a hatching and a marker of its own, besides its colour.
struct PlotSeries {
    enum class Kind : std::uint8_t {
        Line,       ///< With a marker now and then.
        MarkedLine, ///< With a marker on every point.
        Bars,       ///< Beside those of other series at the same x.
        ThinLine,   ///< To measure others by: no marker, and by default the colour of text.
        DottedLine, ///< The same, in dots.
    };

    QString name; ///< For the legend, which leaves out a series that has none.
    Kind kind = Kind::Line;
    QList<PlotPoint> points; ///< By rising x.
    QColor colour;           ///< One that reads on paper; by default, the theme's next.
    PaintFunction marker;    ///< By default, a plain shape.
};

struct PlotAxis {
    QString title; ///< With its unit.
    /// Of a tick, and of a value on hover. By default, as a number in the current language.
    std::function<QString(qreal)> format;
    /// The labels of x = 0, 1, 2…, in place of numbers.
    QStringList categories;
    /// What the axis covers besides the points. A y axis covers 0 unless this is given.
    std::optional<PlotRange> covers;
    /// No tick falls between two whole numbers.
    bool whole = true;

    [[nodiscard]] QString text(qreal value) const;
};

struct PlotContent {
    QString title;
    PlotAxis x;
    PlotAxis y;
    QList<PlotSeries> series;
    QString rangeName; ///< What the bands or error bars mean, for the legend.
    bool hasLegend = true;
    QString whenEmpty;
    /// For a screen reader. By default the axes, and each bar or the end of each line.
    QString description;

    /// Every x that has a point, rising.
    [[nodiscard]] QList<qreal> places() const;
    /// The values at one of those places, a line each.
    [[nodiscard]] QString wordsAt(qreal place) const;
    [[nodiscard]] QString spoken() const;
};

} // namespace sobremesa
