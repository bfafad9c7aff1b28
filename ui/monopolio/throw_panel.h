#pragma once

#include "core/match/screen.h"
#include "ui/common/preferences.h"

#include <QFrame>

namespace Ui {
class ThrowPanel;
}

namespace sobremesa::monopolio {

/// The dice's button, and who throws them how fast: autoplay, speed, pause and the jump to the end.
class ThrowPanel : public QFrame
{
    Q_OBJECT

public:
    explicit ThrowPanel(QWidget *parent = nullptr);
    ~ThrowPanel() override;

    void setPreferences(Preferences &preferences);
    /// Null lets go of it.
    void follow(Screen *screen);
    void retranslate();

    [[nodiscard]] int speed() const;
    [[nodiscard]] bool isJumping() const { return m_isJumping; }
    void stopJumping();
    /// Nobody throws by themselves while a turn is being acted out.
    void setActing(bool isActing);

signals:
    void throwChosen();
    void jumpBegan();
    void jumpEnded();

private:
    void steer();
    void nameTheButton();

    std::unique_ptr<Ui::ThrowPanel> m_ui;
    Screen *m_screen = nullptr;
    bool m_isJumping = false;
    bool m_isActing = false;
};

} // namespace sobremesa::monopolio
