#pragma once

#include "tests/support/window.h"
#include "ui/shell/window/tab.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QScrollBar>

namespace sobremesa::test {

/// Replaces a field's text by typing.
inline void fill(const Window &window, const QString &field, const QString &text)
{
    window.click(field);
    window.press(Qt::Key_A, Qt::ControlModifier);
    window.press(Qt::Key_Backspace);
    window.type(text);
}

/// Answers the file dialog that is open.
inline void saveAs(const Window &window, const QString &path)
{
    window.get<QLineEdit>("fileNameEdit").setText(path);
    QTest::keyClick(&window.get("fileNameEdit"), Qt::Key_Return);
    Window::settle();
    window->window.activateWindow();
    Window::settle();
}

/// Whether the page in sight needs no scroll bar.
inline bool fitsItsTab(const Window &window)
{
    Window::settle();
    const auto &tab = window.get<Tab>();
    const bool fits =
        tab.verticalScrollBar()->maximum() + tab.horizontalScrollBar()->maximum() == 0;
    if (!fits)
        qInfo() << "A page of" << tab.widget()->size() << "in a tab of" << tab.size();
    return fits;
}

} // namespace sobremesa::test
