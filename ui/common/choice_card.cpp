#include "ui/common/choice_card.h"

#include "ui/common/legibility.h"

#include <QStyleOption>

namespace sobremesa {
namespace {

/// Wrapped, and as large as fits, up to that many pixels.
void drawFitted(QPainter &painter, const QRect &area, const QString &text, const Type &type)
{
    constexpr int smallest = 10;
    const int flags = static_cast<int>(type.alignment) | Qt::TextWordWrap;
    QFont font = painter.font();
    font.setBold(type.bold);
    for (int pixels = std::max(qRound(type.pixels), smallest); pixels >= smallest; --pixels) {
        font.setPixelSize(pixels);
        const QRect needed = QFontMetrics(font).boundingRect(area, flags, text);
        if (needed.width() <= area.width() && needed.height() <= area.height())
            break;
        if (pixels == smallest)
            qCDebug(legibilityLog) << "Cut:" << text;
    }
    painter.setFont(font);
    painter.setPen(type.colour);
    painter.drawText(area, flags, text);
}

} // namespace

ChoiceCard::ChoiceCard(QWidget *parent) : QAbstractButton(parent)
{
    setCheckable(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(60, 96);
}

void ChoiceCard::setPicture(PaintFunction paint)
{
    m_paint = std::move(paint);
    update();
}

void ChoiceCard::setDescription(const QString &description)
{
    m_description = description;
    setAccessibleDescription(description);
    update();
}

void ChoiceCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    QStyleOption option;
    option.initFrom(this);
    option.state.setFlag(QStyle::State_On, isChecked());
    option.state.setFlag(QStyle::State_Sunken, isDown());
    style()->drawPrimitive(QStyle::PE_PanelButtonCommand, &option, &painter, this);
    const QRect inside = rect().adjusted(6, 6, -6, -6);
    if (m_description.isEmpty())
        paintCaptioned(painter, inside);
    else
        paintDescribed(painter, inside);
    if (isChecked())
        paintTick(painter);
}

void ChoiceCard::paintPicture(QPainter &painter, const QRect &area)
{
    if (!m_paint)
        return;
    painter.save();
    painter.setClipRect(area);
    m_paint(painter, area);
    painter.restore();
}

void ChoiceCard::paintCaptioned(QPainter &painter, const QRect &inside)
{
    const int usual = QFontInfo(font()).pixelSize();
    const qreal pixels = std::clamp<qreal>(width() / 11.0, usual - 1, usual * 1.1);
    const int caption = std::min(qRound(pixels * 2.9), inside.height() / 2);
    paintPicture(painter, inside.adjusted(0, 0, 0, -caption));
    const QBrush &ink = isEnabled() ? palette().text() : palette().placeholderText();
    drawFitted(painter, inside.adjusted(0, inside.height() - caption + 2, 0, 2), text(),
               {pixels, ink.color(), isChecked()});
}

void ChoiceCard::paintDescribed(QPainter &painter, const QRect &inside)
{
    const int portrait = std::min(inside.height(), inside.width() * 2 / 5);
    paintPicture(painter, QRect(inside.left(), inside.top(), portrait, inside.height()));
    const QRect words = inside.adjusted(portrait + 10, 2, -2, 0);
    const qreal pixels =
        std::max<qreal>(QFontInfo(font()).pixelSize(), std::min(width() / 24.0, height() / 11.0));
    const int heading = qRound(pixels * 1.8);
    const Qt::Alignment corner = Qt::AlignLeft | Qt::AlignTop;
    drawLine(painter, QRect(words.topLeft(), QSize(words.width(), heading)), text(),
             {pixels * 1.35, palette().text().color(), true, corner});
    drawFitted(painter, words.adjusted(0, heading, 0, 0), m_description,
               {pixels, palette().text().color(), false, corner});
}

void ChoiceCard::paintTick(QPainter &painter) const
{
    const int side = std::max(22, height() / 11);
    const Sketch tick(painter, QRect(width() - side - 3, 3, side, side));
    tick.fill("O 50 50 48", palette().highlight());
    tick.line("M28 52 L44 68 L72 34", palette().highlightedText().color(), 12);
}

} // namespace sobremesa
