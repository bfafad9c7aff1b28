#pragma once

#include <QShortcut>
#include <QTabBar>

namespace sobremesa {

/// To the next tab or the one before, round and round.
inline void turnTabs(QTabBar &tabs, int by)
{
    tabs.setCurrentIndex((tabs.currentIndex() + by + tabs.count()) % tabs.count());
}

/// Ctrl+Tab and Ctrl+Shift+Tab, whichever control of a dialog has the focus.
inline void addTabKeys(QTabBar &tabs)
{
    new QShortcut(QKeySequence("Ctrl+Tab"), &tabs, [&tabs] { turnTabs(tabs, 1); });
    new QShortcut(QKeySequence("Ctrl+Shift+Tab"), &tabs, [&tabs] { turnTabs(tabs, -1); });
}

} // namespace sobremesa
