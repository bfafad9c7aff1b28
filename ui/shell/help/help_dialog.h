#pragma once

#include "ui/shell/window/services.h"

#include <QDialog>

namespace Ui {
class HelpDialog;
}

namespace sobremesa {

/// The pages of resources/help: one about the program, and each game's illustrated rules.
class HelpDialog : public QDialog
{
    Q_OBJECT

public:
    /// With no game, it opens on the page about the program. It deletes itself when closed.
    HelpDialog(const Services &services, const GameModule *game, QWidget *parent);
    ~HelpDialog() override;
    Q_DISABLE_COPY_MOVE(HelpDialog)

protected:
    void changeEvent(QEvent *event) override;

private:
    void showTopic();

    Services m_services;
    std::unique_ptr<Ui::HelpDialog> m_ui;
};

} // namespace sobremesa
