#pragma once

#include <QMainWindow>
#include <QTabWidget>

namespace sobremesa {

/// At full screen, a game's tab has the window to itself. The menus and the tabs come back while
/// the pointer is at the top, and their shortcuts work throughout.
class FullScreen : public QObject
{
public:
    /// Once the window has its menus.
    FullScreen(QMainWindow &window, QTabWidget &tabs);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arrange();

    QMainWindow &m_window;
    QTabWidget &m_tabs;
    bool m_isPointedAt = false;
};

} // namespace sobremesa
