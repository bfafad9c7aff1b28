#include "ui/shell/window/full_screen.h"

#include "ui/shell/window/game_tab.h"

#include <QMenuBar>
#include <QMouseEvent>
#include <QTabBar>
#include <QWindow>

namespace sobremesa {

FullScreen::FullScreen(QMainWindow &window, QTabWidget &tabs)
    : QObject(&tabs), m_window(window), m_tabs(tabs)
{
    // A hidden menu bar's shortcuts are dead.
    for (const QMenu *menu : window.menuBar()->findChildren<QMenu *>()) {
        for (QAction *action : menu->actions()) {
            if (!action->shortcut().isEmpty())
                window.addAction(action);
        }
    }
    window.installEventFilter(this);
    connect(&tabs, &QTabWidget::currentChanged, this, &FullScreen::arrange);
}

bool FullScreen::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == &m_window &&
        (event->type() == QEvent::WindowStateChange || event->type() == QEvent::Show)) {
        // Widgets hear of the pointer only while a button is down.
        if (QWindow *handle = m_window.windowHandle())
            handle->installEventFilter(this);
        m_isPointedAt = false;
        arrange();
    } else if (watched->isWindowType() && event->type() == QEvent::MouseMove &&
               m_window.isFullScreen()) {
        const int bars =
            m_tabs.tabBar()->mapTo(&m_window, m_tabs.tabBar()->rect().bottomLeft()).y();
        const bool isAtTop =
            static_cast<QMouseEvent *>(event)->position().y() <= (m_isPointedAt ? bars + 12 : 1);
        if (std::exchange(m_isPointedAt, isAtTop) != isAtTop)
            arrange();
    }
    return false;
}

void FullScreen::arrange()
{
    const bool isBare = m_window.isFullScreen() && !m_isPointedAt &&
                        qobject_cast<GameTab *>(m_tabs.currentWidget()) != nullptr;
    for (QWidget *bar : std::initializer_list<QWidget *>{m_window.menuBar(), m_tabs.tabBar(),
                                                         m_tabs.cornerWidget()}) {
        if (bar->isHidden() != isBare && m_window.isVisible())
            bar->setHidden(isBare);
    }
}

} // namespace sobremesa
