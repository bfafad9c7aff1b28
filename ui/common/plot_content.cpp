#include "ui/common/plot_content.h"

#include <QLocale>

#include <cmath>

namespace sobremesa {
namespace {

QString labelled(const QString &name, const QString &value)
{
    return name.isEmpty() ? value : QString("%1: %2").arg(name, value);
}

QString valueText(const PlotPoint &point, const PlotAxis &axis)
{
    if (!point.range)
        return axis.text(point.y);
    return QString("%1 (%2 – %3)")
        .arg(axis.text(point.y), axis.text(point.range->low), axis.text(point.range->high));
}

} // namespace

QString PlotAxis::text(qreal value) const
{
    if (!categories.isEmpty())
        return categories.value(qRound(value));
    if (format)
        return format(value);
    if (std::abs(value) >= 1000)
        return QLocale().toString(qRound64(value));
    return QLocale().toString(value, 'g', 4);
}

QList<qreal> PlotContent::places() const
{
    QList<qreal> all;
    for (const PlotSeries &one : series) {
        for (const PlotPoint &point : one.points)
            all.append(point.x);
    }
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

QString PlotContent::wordsAt(qreal place) const
{
    QStringList lines;
    bool needsHeading = false;
    for (const PlotSeries &one : series) {
        const auto point = std::ranges::find(one.points, place, &PlotPoint::x);
        if (point == one.points.end())
            continue;
        needsHeading |= point->toolTip.isEmpty();
        lines << (point->toolTip.isEmpty()
                      ? labelled(one.name.isEmpty() ? y.title : one.name, valueText(*point, y))
                      : point->toolTip);
    }
    if (needsHeading)
        lines.prepend(labelled(x.title, x.text(place)));
    return lines.join(u'\n');
}

QString PlotContent::spoken() const
{
    constexpr qsizetype mostSpoken = 12;
    if (!description.isEmpty())
        return description;
    const QList<qreal> all = places();
    if (all.isEmpty())
        return whenEmpty;
    QStringList said{y.title, x.title};
    for (const qreal place : all.size() <= mostSpoken ? all : all.last(1))
        said << wordsAt(place).replace(u'\n', ", ");
    said.removeAll(QString());
    return said.join("; ");
}

} // namespace sobremesa
