#pragma once

#include "ui/common/preferences.h"

#include <QFont>
#include <QProcess>

namespace sobremesa {

/// Keeps the application's palette in step with the settings and the system, and its type in step
/// with the size of the window.
class Appearance : public QObject
{
    Q_OBJECT

public:
    Appearance(Preferences &preferences, QWidget &window);
    ~Appearance() override;
    Q_DISABLE_COPY_MOVE(Appearance)

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showTheme();
    void askDesktop();
    void fitType();

    Preferences &m_preferences;
    QWidget &m_window;
    QFont m_baseFont;
    bool m_systemIsDark;
    QProcess m_question;
};

} // namespace sobremesa
