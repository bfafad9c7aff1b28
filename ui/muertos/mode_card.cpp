#include "ui/muertos/mode_card.h"

#include "core/text/json_reader.h"
#include "ui/muertos/figures.h"

namespace sobremesa::muertos {

ModeCard::ModeCard(Mode mode, QWidget *parent) : QRadioButton(parent), m_mode(mode)
{
    setObjectName("mode_" + idOf(mode, modeIds));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

QSize ModeCard::sizeHint() const
{
    return QSize(8, 6) * fontMetrics().height();
}

QSize ModeCard::minimumSizeHint() const
{
    return QSize(6, 3) * fontMetrics().height();
}

void ModeCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QColor accent = palette().highlight().color();
    const QColor fill =
        blend(palette().base().color(), accent, isChecked() ? 0.12 : (underMouse() ? 0.05 : 0));
    const QPen edge = isChecked() ? QPen(accent, 2) : QPen(palette().mid(), 1);
    drawPanel(painter, rect(), 12, fill, hasFocus() ? QPen(palette().text(), 3) : edge);
    const qreal line = fontMetrics().height();
    const qreal gap = height() / 12.0;
    Figure::emblem(m_mode, painter,
                   QRectF(rect()).adjusted(line * 1.6, gap, -line * 1.6, -line - gap * 1.6));
    drawLine(painter, {6, height() - line - gap, width() - 12.0, line}, text(),
             {static_cast<qreal>(fontInfo().pixelSize()), palette().text().color(), true});
    if (isChecked()) {
        const Sketch tick(painter, {width() - line * 1.5, line * 0.4, line * 1.1, line * 1.1});
        tick.fill("O50 50 50", accent);
        tick.line("M27 52 L44 68 L73 34", palette().highlightedText().color(), 12);
    }
}

} // namespace sobremesa::muertos
