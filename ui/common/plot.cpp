#include "ui/common/plot.h"

#include "ui/common/announcer.h"
#include "ui/common/plot_painter.h"
#include "ui/common/role.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace sobremesa {

Plot::Plot(QWidget *parent) : QWidget(parent)
{
    setAccessibleRole(*this, QAccessible::Chart);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(200, 130);
}

void Plot::setContent(Content content)
{
    m_content = std::move(content);
    if (m_reading && !m_content.places().contains(*m_reading))
        read({});
    setAccessibleName(m_content.title.isEmpty() ? m_content.y.title : m_content.title);
    setAccessibleDescription(m_content.spoken());
    update();
}

QByteArray Plot::png() const
{
    return paintedPng({800, 500}, [this](QPainter &painter, const QRectF &rect) {
        PlotPainter(m_content, rect, painter.font(), themePalette(false)).paint(painter);
    });
}

void Plot::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    PlotPainter(m_content, inside(), font(), palette()).paint(painter, m_reading);
    if (hasFocus())
        drawPanel(painter, rect(), 6, Qt::NoBrush, QPen(palette().text(), 2));
}

void Plot::read(std::optional<qreal> place)
{
    if (std::exchange(m_reading, place) == place)
        return;
    update();
    if (!place) {
        QToolTip::hideText();
        return;
    }
    const qreal x = PlotPainter(m_content, inside(), font(), palette()).place(*place, 0).x();
    const QString words = m_content.wordsAt(*place);
    QToolTip::showText(mapToGlobal(QPoint(qRound(x) + 12, height() / 4)),
                       "<p style='white-space:pre'>" +
                           words.toHtmlEscaped().replace(u'\n', "<br>") + "</p>",
                       this);
    if (hasFocus())
        Announcer(*this).say(words);
}

void Plot::mouseMoveEvent(QMouseEvent *event)
{
    const QList<qreal> places = m_content.places();
    if (places.isEmpty())
        return;
    const PlotPainter layout(m_content, inside(), font(), palette());
    read(std::ranges::min(places, {}, [&](qreal place) {
        return std::abs(layout.place(place, 0).x() - event->position().x());
    }));
}

void Plot::leaveEvent(QEvent * /*event*/)
{
    read({});
}

void Plot::keyPressEvent(QKeyEvent *event)
{
    const QList<qreal> places = m_content.places();
    const qsizetype last = places.size() - 1;
    const qsizetype now = m_reading ? places.indexOf(*m_reading) : -1;
    const QMap<int, qsizetype> goals{{Qt::Key_Left, now < 0 ? last : now - 1},
                                     {Qt::Key_Right, now + 1},
                                     {Qt::Key_Home, 0},
                                     {Qt::Key_End, last}};
    if (places.isEmpty() || !goals.contains(event->key()))
        QWidget::keyPressEvent(event);
    else
        read(places[std::clamp<qsizetype>(goals[event->key()], 0, last)]);
}

void Plot::focusOutEvent(QFocusEvent *event)
{
    read({});
    QWidget::focusOutEvent(event);
}

QByteArray paintedPng(QSize size, const PaintFunction &paint)
{
    constexpr int scale = 2;
    constexpr int margin = 20;
    QImage image(size * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    QFont font = QApplication::font();
    font.setPixelSize(17);
    painter.setFont(font);
    paint(painter, QRectF({}, size).adjusted(margin, margin, -margin, -margin));
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace sobremesa
