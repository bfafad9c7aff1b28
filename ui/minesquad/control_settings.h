#pragma once

#include "ui/common/preferences.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ControlSettings;
}

namespace sobremesa::minesquad {

/// The game's section of the settings: its keys, or its gamepad's buttons.
class ControlSettings : public QWidget
{
    Q_OBJECT

public:
    explicit ControlSettings(Preferences &preferences);
    ~ControlSettings() override;

protected:
    void changeEvent(QEvent *event) override;

private:
    std::unique_ptr<Ui::ControlSettings> m_ui;
};

} // namespace sobremesa::minesquad
