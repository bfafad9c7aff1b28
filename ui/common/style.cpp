#include "ui/common/style.h"

#include "ui/common/drawing.h"
#include "ui/common/theme.h"

#include <QStyleOption>
#include <QWidget>

#include <cmath>

namespace sobremesa {
namespace {

/// A rounded panel whose corner and edge grow with the type.
void drawControlPanel(QPainter &painter, const QRectF &rect, const QBrush &fill, QPen edge,
                      qreal corner = 8)
{
    edge.setWidthF(edge.widthF() * std::floor(typeScale()));
    drawPanel(painter, rect, corner * typeScale(), fill, edge);
}

bool showsFocus(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isFilled(const QStyleOption &option, const QWidget *widget)
{
    return option.state.testFlag(QStyle::State_Enabled) && hasRole(widget, "primary");
}

void drawButton(QPainter &painter, const QStyleOption &option, bool filled, bool checked)
{
    const QPalette &palette = option.palette;
    const QColor accent = palette.highlight().color();
    QColor fill = filled ? accent : palette.base().color();
    if (checked)
        fill = blend(fill, accent, 0.14);
    if (!option.state.testFlag(QStyle::State_Enabled))
        fill = palette.window().color();
    else if (option.state.testFlag(QStyle::State_Sunken))
        fill = blend(fill, palette.text().color(), 0.18);
    else if (option.state.testFlag(QStyle::State_MouseOver))
        fill = blend(fill, palette.text().color(), 0.07);
    QPen edge(filled || checked ? accent : palette.dark().color(), checked ? 2 : 1);
    if (showsFocus(option))
        edge = QPen(palette.text(), palette.dark() == palette.text() ? 4 : 2);
    drawControlPanel(painter, option.rect, fill, edge);
}

void drawIndicator(QPainter &painter, const QStyleOption &option, bool round)
{
    const bool on = option.state.testFlag(QStyle::State_On);
    const QPalette &palette = option.palette;
    const QBrush &accent =
        option.state.testFlag(QStyle::State_Enabled) ? palette.highlight() : palette.dark();
    drawPanel(painter, option.rect, option.rect.height() / (round ? 2.0 : 4.5),
              on ? accent : palette.base(),
              QPen(on ? accent : palette.placeholderText(), 1.2 * typeScale()));
    const Sketch mark(painter, option.rect);
    if (on && round)
        mark.fill("O50 50 20", palette.highlightedText());
    else if (on)
        mark.line("M26 52 L44 69 L75 33", palette.highlightedText().color(), 12);
}

void drawField(QPainter &painter, const QStyleOption &option)
{
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    drawControlPanel(painter, option.rect, option.palette.base(),
                     focused ? QPen(option.palette.highlight(), 2)
                             : QPen(option.palette.dark(), 1));
}

void drawChevron(QPainter &painter, const QRect &rect, bool up, const QStyleOption &option)
{
    const qreal side = option.fontMetrics.height() * 0.8;
    Sketch(painter, squareAround(QRectF(rect).center(), side))
        .line(up ? "M22 62 L50 34 L78 62" : "M22 38 L50 66 L78 38", option.palette.text().color(),
              11);
}

void drawTab(QPainter &painter, const QStyleOption &option)
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QRect rect = option.rect.adjusted(2, 3, -2, -3);
    if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
        const QPen edge(showsFocus(option) && selected ? QPen(option.palette.text(), 2)
                                                       : QPen(option.palette.mid(), 1));
        drawControlPanel(painter, rect, option.palette.base(), selected ? edge : Qt::NoPen);
    }
    if (selected) {
        drawPanel(painter, QRect(rect.left() + 12, rect.bottom() - 2, rect.width() - 24, 3), 1.5,
                  option.palette.highlight());
    }
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    applyRole(widget);
    m_manners.teach(*widget);
    if (widget->inherits("QAbstractButton") || widget->inherits("QTabBar"))
        widget->setAttribute(Qt::WA_Hover);
    if (widget->inherits("QScrollBar"))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const bool drawsOwnFocus =
        widget != nullptr && (widget->inherits("QPushButton") || widget->inherits("QTabBar"));
    if (element == PE_PanelButtonCommand)
        drawButton(*painter, *option, isFilled(*option, widget), option->state.testFlag(State_On));
    else if (element == PE_PanelLineEdit && widget != nullptr && widget->property("frame").toBool())
        drawField(*painter, *option);
    else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton)
        drawIndicator(*painter, *option, element == PE_IndicatorRadioButton);
    else if (element == PE_IndicatorArrowDown)
        drawChevron(*painter, option->rect, false, *option);
    else if (element == PE_Frame && hasRole(widget, "card"))
        drawControlPanel(*painter, option->rect, option->palette.base(),
                         QPen(option->palette.mid(), 1), 14);
    else if (element == PE_Frame)
        drawPanel(*painter, option->rect, 0, Qt::NoBrush, QPen(option->palette.mid(), 1));
    else if (element != PE_FrameTabWidget && element != PE_FrameTabBarBase &&
             (element != PE_FrameFocusRect || !drawsOwnFocus))
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *box = qstyleoption_cast<const QStyleOptionComboBox *>(option);
    if (element == CE_ComboBoxLabel && box != nullptr) {
        QStyleOptionComboBox label = *box;
        const int icon = box->currentIcon.isNull() ? 0 : box->iconSize.width() + 4;
        const int room =
            subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget).width() - icon;
        label.currentText = box->fontMetrics.elidedText(box->currentText, Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        drawTab(*painter, *option);
    } else if (element == CE_HeaderSection) {
        painter->fillRect(option->rect, option->palette.base());
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0),
                          option->palette.mid());
    } else if (element == CE_PushButtonLabel && button != nullptr && isFilled(*option, widget)) {
        QStyleOptionButton label = *button;
        label.palette.setBrush(QPalette::ButtonText, option->palette.highlightedText());
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                               QPainter *painter, const QWidget *widget) const
{
    const auto partOf = [&](SubControl part) {
        return subControlRect(control, option, part, widget);
    };
    if (control == CC_ComboBox) {
        drawButton(*painter, *option, false, false);
        const QRect field = partOf(SC_ComboBoxEditField);
        drawChevron(*painter, option->rect.adjusted(field.right(), 0, 0, 0), false, *option);
    } else if (control == CC_SpinBox) {
        drawField(*painter, *option);
        drawChevron(*painter, partOf(SC_SpinBoxUp).translated(-2, 2), true, *option);
        drawChevron(*painter, partOf(SC_SpinBoxDown).translated(-2, -2), false, *option);
    } else if (control == CC_ScrollBar) {
        const bool lit = option->state.testAnyFlags(State_MouseOver | State_Sunken);
        const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
        if (bar != nullptr && bar->maximum > bar->minimum) {
            drawPanel(*painter, partOf(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), 4,
                      lit ? option->palette.placeholderText() : option->palette.dark());
        }
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
    // Fusion's handle is lost on a dark ground.
    if (control == CC_Slider) {
        QStyleOption handle = *static_cast<const QStyleOption *>(option);
        handle.rect = partOf(SC_SliderHandle);
        drawButton(*painter, handle, false, false);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                              const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int line = option->fontMetrics.height();
    switch (type) {
    case CT_PushButton:
        return {size.width() + line * 3 / 2, std::max(size.height() + line * 2 / 3, 2 * line)};
    case CT_ComboBox:
        return {std::max(usual.width() + line * 2 / 3, size.width() + line * 2 + 4),
                std::max(usual.height(), line * 15 / 8)};
    case CT_LineEdit:
    case CT_SpinBox:
        return {usual.width() + line * 2 / 3, std::max(usual.height(), line * 15 / 8)};
    case CT_MenuBarItem:
        return {size.width() + line, usual.height()};
    case CT_TabBarTab:
        return {usual.width(), line * 12 / 5};
    default:
        return usual;
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option,
                            SubControl part, const QWidget *widget) const
{
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(option->fontMetrics.height() / 2, 2,
                                     -option->fontMetrics.height() * 4 / 3, -2);
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        return QProxyStyle::subControlRect(control, option, part, widget).adjusted(4, 1, -4, -1);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option,
                            const QWidget *widget) const
{
    const bool isPadded =
        element == SE_LineEditContents && widget != nullptr && widget->property("frame").toBool();
    return QProxyStyle::subElementRect(element, option, widget).adjusted(isPadded ? 5 : 0, 0, 0, 0);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    const int line = (widget != nullptr ? widget->fontMetrics() : QFontMetrics(QFont())).height();
    switch (metric) {
    case PM_TabBarIconSize:
    case PM_SmallIconSize:
        return line * 13 / 10;
    case PM_TabBarTabHSpace:
        return line;
    case PM_TabBarScrollButtonWidth:
        return line * 3 / 2;
    case PM_MenuButtonIndicator:
    case PM_ScrollBarExtent:
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
        return qRound(QProxyStyle::pixelMetric(metric, option, widget) * typeScale());
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SliderLength:
    case PM_SliderThickness:
        return line + 1;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

/// Every menu bar asks for this one, and Qt's own would load all its plug-ins for pictures.
QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption *option,
                          const QWidget *widget) const
{
    if (icon != SP_ToolBarHorizontalExtensionButton)
        return QProxyStyle::standardIcon(icon, option, widget);
    return drawnIcon([](QPainter &painter, const QRectF &rect) {
        Sketch(painter, rect)
            .line("M22 25 L47 50 L22 75 M53 25 L78 50 L53 75", QPalette().text().color(), 11);
    });
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                     QStyleHintReturn *returned) const
{
    if (hint == SH_Slider_AbsoluteSetButtons)
        return Qt::LeftButton;
    if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace sobremesa
