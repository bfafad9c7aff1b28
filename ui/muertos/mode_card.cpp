#include "ui/muertos/mode_card.h"

#include "core/text/json_reader.h"
#include "ui/common/theme.h"
#include "ui/muertos/art.h"
#include "ui/muertos/figures.h"

namespace sobremesa::muertos {

ModeCard::ModeCard(Mode mode, QWidget *parent) : QRadioButton(parent), m_mode(mode)
{
    setObjectName("mode_" + idOf(mode, modeIds));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

QSize ModeCard::sizeHint() const
{
    return QSize(8, 5) * fontMetrics().height();
}

QSize ModeCard::minimumSizeHint() const
{
    return QSize(6, 4) * fontMetrics().height();
}

void ModeCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QColor accent = palette().highlight().color();
    const QColor fill =
        blend(palette().base().color(), accent, isChecked() ? 0.2 : (underMouse() ? 0.05 : 0));
    const QPen edge = isChecked() ? QPen(accent, 3) : QPen(palette().mid(), 1);
    drawPanel(painter, rect(), 12, fill, hasFocus() ? QPen(palette().text(), 3) : edge);
    const qreal line = fontMetrics().height();
    const qreal edgeRoom = line / 3;
    const QRectF name(edgeRoom, height() - line * 1.9, width() - 2 * edgeRoom, line * 1.7);
    const QRectF picture(QPointF(edgeRoom, edgeRoom), name.topRight());
    const qreal flags = picture.height() > line * 5 ? picture.width() / 7 : 0;
    drawPanel(painter, picture, 8, art::dusk(picture));
    if (flags > 0)
        art::bunting(painter, {picture.left() + 6, picture.top(), picture.width() - 12, flags});
    Figure::emblem(m_mode, painter,
                   picture.adjusted(line / 2, flags + edgeRoom, -line / 2, -edgeRoom));
    drawLine(painter, name, text(),
             {std::min<qreal>(fontInfo().pixelSize(), name.width() / 11), palette().text().color(),
              true});
    if (isChecked()) {
        const Sketch tick(painter, {picture.right() - line * 1.3, picture.bottom() - line * 1.3,
                                    line * 1.1, line * 1.1});
        tick.fill("O50 50 50", paint::paper);
        tick.line("M27 52 L44 68 L73 34", paint::clay, 14);
    }
}

} // namespace sobremesa::muertos
