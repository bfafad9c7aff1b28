#pragma once

#include "core/match/player_book.h"

#include <QDialog>

namespace Ui {
class NewPlayerDialog;
}

namespace sobremesa {

/// Asks for a name and adds that player. A bad name is explained in the dialog itself.
/// It deletes itself when closed.
class NewPlayerDialog : public QDialog
{
    Q_OBJECT

public:
    NewPlayerDialog(PlayerBook &players, QWidget *parent);
    ~NewPlayerDialog() override;
    Q_DISABLE_COPY_MOVE(NewPlayerDialog)

signals:
    void added(sobremesa::PlayerId player);

protected:
    void changeEvent(QEvent *event) override;

private:
    std::unique_ptr<Ui::NewPlayerDialog> m_ui;
};

} // namespace sobremesa
