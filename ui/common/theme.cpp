#include "ui/common/theme.h"

#include "ui/common/style.h"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

namespace sobremesa {

QPalette themePalette(bool dark)
{
    const auto either = [dark](QRgb light, QRgb night) { return QColor(dark ? night : light); };
    const QColor cloth = either(0xF5ECDB, 0x211915);
    const QColor card = either(0xFFFBF2, 0x30251F);
    const QColor text = either(0x33241A, 0xF6ECDD);
    const QColor line = either(0xDDCBAC, 0x54443A);

    QPalette palette(text, card, card.lighter(110), either(0xA8936F, 0x84705F), line, text, text,
                     card, cloth);
    palette.setColor(QPalette::AlternateBase, either(0xF9F1E1, 0x3A2D26));
    palette.setColor(QPalette::PlaceholderText, either(0x6E5A47, 0xC4B29E));
    palette.setColor(QPalette::Highlight, either(0xB0421D, 0xF29A66));
    palette.setColor(QPalette::HighlightedText, either(0xFFFFFF, 0x2A1A10));
    palette.setColor(QPalette::Link, either(0x176E6C, 0x6FCFC5));
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::ToolTipText, text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, either(0x9A8872, 0x8A7A6C));
    return palette;
}

QPalette contrastPalette()
{
    const QColor ground(Qt::black);
    const QColor text(Qt::white);
    QPalette palette(text, ground, ground, text, QColor(0x9A9A9A), text, text, ground, ground);
    palette.setColor(QPalette::AlternateBase, QColor(0x1F1F1F));
    palette.setColor(QPalette::PlaceholderText, QColor(0xE6E6E6));
    palette.setColor(QPalette::Highlight, QColor(0xFFE14D));
    palette.setColor(QPalette::HighlightedText, ground);
    palette.setColor(QPalette::Link, QColor(0x6FF2FF));
    palette.setColor(QPalette::ToolTipBase, ground);
    palette.setColor(QPalette::ToolTipText, text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor(0x9A9A9A));
    return palette;
}

void applyTheme()
{
    QApplication::setStyle(new Style);
    setThemePalette(themePalette(false));
    QFont font = QApplication::font();
    // For where the system names a font that it does not have, as Wine does.
    font.setStyleHint(QFont::SansSerif);
    font.setFamilies(font.families() << "Segoe UI"
                                     << "Tahoma"
                                     << "Arial"
                                     << "DejaVu Sans");
    if (QFontInfo(font).pointSizeF() < smallestPoints)
        font.setPointSizeF(smallestPoints);
    setThemeFont(font);
}

void setThemePalette(const QPalette &palette)
{
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void setThemeFont(const QFont &font)
{
    QApplication::setFont(font);
    QToolTip::setFont(font);
    for (QWidget *widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_WState_Polished))
            QApplication::style()->polish(widget);
    }
}

qreal typeScale()
{
    return std::max(1.0, QApplication::font().pointSizeF() / smallestPoints);
}

QFont displayFont(const QFont &base, qreal scale)
{
    QFont font = base;
    font.setFamilies({"Georgia", "DejaVu Serif", "Noto Serif"});
    font.setStyleHint(QFont::Serif);
    font.setBold(true);
    font.setPointSizeF(QFontInfo(base).pointSizeF() * scale);
    return font;
}

} // namespace sobremesa
