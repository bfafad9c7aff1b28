#include "ui/viuda/felt_button.h"

#include "ui/common/theme.h"
#include "ui/viuda/table_art.h"

namespace sobremesa::viuda {

void FeltButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const qreal side = height();
    const QColor ink = isCheckable() ? paint::paper : paint::ink;
    const QColor fill = isCheckable() ? paint::felt.darker(150) : paint::gold;
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    drawPanel(painter, rect(), side / 2,
              blend(fill, ink, isDown() ? 0.2 : (underMouse() ? 0.1 : 0)),
              showsFocus ? QPen(focusColour, side / 10) : Qt::NoPen);
    QRectF words = QRectF(rect()).adjusted(side * 0.3, 0, -side * 0.3, 0);
    if (isCheckable()) {
        const Sketch box(painter, {side * 0.3, 0, side * 0.45, side});
        box.line("R6 6 88 88 20", ink, 9);
        if (isChecked())
            box.line("M26 52 L44 70 L76 30", paint::gold, 16);
        words.setLeft(side * 0.85);
    }
    drawLine(painter, words, text(), {side * 0.44, ink, !isCheckable()});
}

} // namespace sobremesa::viuda
