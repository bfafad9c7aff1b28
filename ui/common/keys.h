#pragma once

#include <QKeyEvent>

namespace sobremesa {

/// What a key types, for a shortcut that is a letter. On a layout of another alphabet, such as
/// Cyrillic or Greek, it is the Latin letter that is printed on that key too.
QString shortcutOf(const QKeyEvent &event);

/// A key's place is a PC keyboard's scan code (W is 0x11). X11 and Wayland add this to it.
#ifdef Q_OS_WIN
constexpr int nativeCodeOffset = 0;
#else
constexpr int nativeCodeOffset = 8;
#endif

} // namespace sobremesa
