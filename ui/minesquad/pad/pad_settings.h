#pragma once

#include "ui/minesquad/pad/pad_map.h"

#include <QButtonGroup>
#include <QWidget>

#include <memory>

namespace Ui {
class PadSettings;
}

namespace sobremesa::minesquad {

/// A button for each control: choose it, and then press the pad's.
class PadSettings : public QWidget
{
    Q_OBJECT

public:
    explicit PadSettings(Preferences &preferences);
    ~PadSettings() override;

    bool eventFilter(QObject *button, QEvent *event) override;

protected:
    void changeEvent(QEvent *event) override;

private:
    void listenFor(std::optional<Control> control);
    void showButtons();

    std::unique_ptr<Ui::PadSettings> m_ui;
    PadMap m_map;
    QButtonGroup m_buttons; ///< By control.
    std::optional<Control> m_listening;
};

} // namespace sobremesa::minesquad
