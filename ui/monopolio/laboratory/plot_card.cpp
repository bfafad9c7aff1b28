#include "ui/monopolio/laboratory/plot_card.h"

#include "ui/common/drawing.h"

#include <QToolButton>

namespace sobremesa::monopolio {

PlotCard::PlotCard(QWidget *parent)
    : QFrame(parent),
      m_save(addButton(
          [] { return "M50 12 L50 62 M30 44 L50 64 L70 44 M16 68 L16 86 L84 86 L84 68"; })),
      m_enlarge(addButton([this] {
          return m_isEnlarged ? "M20 20 L80 80 M80 20 L20 80"
                              : "M14 40 L14 14 L40 14 M60 14 L86 14 L86 40 M86 60 L86 86 L60 86 "
                                "M40 86 L14 86 L14 60";
      }))
{
    connect(m_save, &QToolButton::clicked, this, &PlotCard::saveChosen);
    connect(m_enlarge, &QToolButton::clicked, this, &PlotCard::enlargeToggled);
}

QToolButton *PlotCard::addButton(const std::function<const char *()> &sign)
{
    auto *button = new QToolButton(this);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::StrongFocus);
    button->setIcon(drawnIcon([this, sign](QPainter &painter, const QRectF &rect) {
        Sketch(painter, rect).line(sign(), palette().text().color(), 11);
    }));
    return button;
}

void PlotCard::setPlot(QWidget *plot)
{
    m_plot = plot;
    m_plot->lower();
    m_save->setObjectName(plot->objectName() + "Save");
    m_enlarge->setObjectName(plot->objectName() + "Enlarge");
}

void PlotCard::setEmpty(bool isEmpty)
{
    m_save->setVisible(!isEmpty);
    m_enlarge->setVisible(!isEmpty || m_isEnlarged);
}

void PlotCard::setEnlarged(bool isEnlarged)
{
    m_isEnlarged = isEnlarged;
    retranslate();
    arrange();
    m_enlarge->setFocus();
}

void PlotCard::retranslate()
{
    m_save->setToolTip(tr("Save as a picture"));
    m_enlarge->setToolTip(m_isEnlarged ? tr("Back to all the plots") : tr("Enlarge"));
    for (QToolButton *button : {m_save, m_enlarge})
        button->setAccessibleName(
            QString("%1: %2").arg(button->toolTip(), m_plot->accessibleName()));
}

void PlotCard::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void PlotCard::mouseDoubleClickEvent(QMouseEvent * /*event*/)
{
    if (m_enlarge->isVisible())
        emit enlargeToggled();
}

void PlotCard::arrange()
{
    QFont type;
    if (m_isEnlarged)
        type.setPixelSize(
            std::max(QFontInfo(font()).pixelSize(), std::min(height() / 21, width() / 40)));
    m_plot->setFont(type);
    const int side = fontMetrics().height() * (m_isEnlarged ? 4 : 3) / 2;
    int right = width() - 3;
    for (QToolButton *button : {m_enlarge, m_save}) {
        right -= side;
        button->setGeometry(right, 3, side, side);
        button->setIconSize(QSize(side, side) * 0.6);
    }
}

} // namespace sobremesa::monopolio
