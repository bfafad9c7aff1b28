#include "ui/viuda/bubble.h"

#include "ui/common/drawing.h"
#include "ui/common/legibility.h"
#include "ui/common/theme.h"

namespace sobremesa::viuda {

Bubble::Bubble(QWidget *parent) : QLabel(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setTextFormat(Qt::PlainText);
    hide();
    m_fading.setSingleShot(true);
    connect(&m_fading, &QTimer::timeout, this, &QWidget::hide);
}

void Bubble::say(const QString &words)
{
    setText(words);
    show();
    m_fading.start(std::chrono::milliseconds(2600));
}

void Bubble::cover(const QRectF &plate, qreal unit)
{
    m_unit = unit;
    setGeometry(plate.adjusted(plate.height() - 9 * unit, -unit, 3 * unit, unit).toRect());
}

void Bubble::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF body = QRectF(rect()).adjusted(8 * m_unit, 1, -1, -1);
    const qreal middle = body.center().y();
    QPainterPath outline;
    outline.addRoundedRect(body, 10 * m_unit, 10 * m_unit);
    QPainterPath tail;
    tail.addPolygon(QPolygonF({{body.left() + 2, middle - 4 * m_unit},
                               {0, middle + 6 * m_unit},
                               {body.left() + 2, middle + 7 * m_unit}}));
    painter.setPen(QPen(paint::ink, 1));
    painter.setBrush(paint::sand);
    painter.drawPath(outline.united(tail));
    QFont words = font();
    words.setPixelSize(std::max(1, qRound(12.5 * m_unit)));
    painter.setFont(words);
    drawLegibly(painter, body.adjusted(3 * m_unit, 0, -3 * m_unit, 0),
                Qt::AlignCenter | Qt::TextWordWrap, text());
}

} // namespace sobremesa::viuda
