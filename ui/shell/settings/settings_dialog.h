#pragma once

#include "ui/shell/window/services.h"

#include <QDialog>

namespace Ui {
class SettingsDialog;
}

namespace sobremesa {

/// The program's settings, and each game's own. Every change applies at once.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    /// It deletes itself when closed.
    SettingsDialog(const Services &services, QWidget *parent);
    ~SettingsDialog() override;
    Q_DISABLE_COPY_MOVE(SettingsDialog)

protected:
    void changeEvent(QEvent *event) override;

private:
    void connectControls();
    void showValues();

    Services m_services;
    std::unique_ptr<Ui::SettingsDialog> m_ui;
    QList<const GameModule *> m_sections;
};

} // namespace sobremesa
