#include "ui/common/fitted_label.h"

#include "ui/common/drawing.h"

namespace sobremesa {

FittedLabel::FittedLabel(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

QSize FittedLabel::sizeHint() const
{
    constexpr int widestInLines = 14;
    return (QLabel::sizeHint() + QSize(4, 0))
        .boundedTo({widestInLines * fontMetrics().height(), QWIDGETSIZE_MAX});
}

QSize FittedLabel::minimumSizeHint() const
{
    return {fontMetrics().height(), sizeHint().height()};
}

void FittedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    drawLine(painter, rect(), text(),
             {static_cast<qreal>(fontInfo().pixelSize()), palette().color(foregroundRole()),
              font().bold(), Qt::AlignLeft | Qt::AlignVCenter});
}

} // namespace sobremesa
