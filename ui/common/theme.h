#pragma once

#include <QFont>
#include <QPalette>

namespace sobremesa {

/// Colours of things on the table, which look the same in the light and the dark theme.
namespace paint {
constexpr QColor ink{0x33, 0x24, 0x1A};
constexpr QColor paper{0xFF, 0xFB, 0xF2};
constexpr QColor sand{0xF1, 0xE2, 0xC3};
constexpr QColor clay{0xB5, 0x45, 0x1F};
constexpr QColor red{0xC2, 0x27, 0x2D};
constexpr QColor gold{0xF2, 0xB6, 0x32};
constexpr QColor leaf{0x2F, 0x7D, 0x3B};
constexpr QColor teal{0x17, 0x6E, 0x6C};
constexpr QColor blue{0x24, 0x5A, 0xA8};
constexpr QColor plum{0x6B, 0x35, 0x7D};
constexpr QColor rose{0xBE, 0x2F, 0x72};
constexpr QColor wood{0x7A, 0x4A, 0x28};
constexpr QColor felt{0x1D, 0x5C, 0x46};
} // namespace paint

/// Widgets take their colours from these roles: Window is the tablecloth, Base a card on it,
/// PlaceholderText quiet text, Mid a line, Highlight the accent and Link the second accent.
QPalette themePalette(bool dark);
/// Every text stands at 7:1 or more against its ground, where the other two reach 4.5:1.
QPalette contrastPalette();

/// Systems set their text for dense forms; a game is read from further away.
constexpr qreal smallestPoints = 10.5;

/// Styles the whole application.
void applyTheme();
void setThemePalette(const QPalette &palette);
/// Titles and headings follow.
void setThemeFont(const QFont &font);

/// How much larger the type is than its smallest, for which sizes and margins are designed.
qreal typeScale();

/// The serif of titles, at a multiple of the base font's size.
QFont displayFont(const QFont &base, qreal scale);

} // namespace sobremesa
