#include "ui/muertos/keypad.h"

#include "ui/common/theme.h"
#include "ui/muertos/art.h"

namespace sobremesa::muertos {
namespace {

class DigitKey : public QAbstractButton
{
protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setOpacity(isEnabled() ? 1 : 0.5);
        const qreal corner = height() * 0.22;
        const qreal depth = height() * 0.08;
        const QRectF top =
            QRectF(rect()).adjusted(0, 0, 0, -depth).translated(0, isDown() ? depth : 0);
        const QColor colour = blend(paint::plum, paint::paper, underMouse() ? 0.12 : 0);
        drawPanel(painter, QRectF(rect()).adjusted(0, depth, 0, 0), corner,
                  paint::plum.darker(150));
        drawPanel(painter, top, corner, colour, hasFocus() ? QPen(paint::gold, 3) : Qt::NoPen);
        drawLine(painter, top, text(),
                 {.pixels = height() * 0.5, .colour = paint::paper, .bold = true});
    }
};

} // namespace

Keypad::Keypad(QWidget *parent) : ButtonGrid(5, 6, parent)
{
    for (const QChar digit : QStringView(u"1234567890")) {
        auto *key = new DigitKey;
        key->setText(digit);
        key->setAccessibleName(digit);
        key->setObjectName(QString("key") + digit);
        connect(key, &QAbstractButton::clicked, this, [this, digit] { emit typed(digit); });
        add(key);
    }
}

} // namespace sobremesa::muertos
