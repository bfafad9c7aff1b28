#include "ui/common/new_player_dialog.h"

#include "core/text/error.h"
#include "ui_new_player_dialog.h"

namespace sobremesa {

NewPlayerDialog::NewPlayerDialog(PlayerBook &players, QWidget *parent) : QDialog(parent)
{
    Ui::NewPlayerDialog ui{};
    ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    connect(ui.cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(ui.name, &QLineEdit::textEdited, ui.problem, &QLabel::clear);
    connect(ui.add, &QPushButton::clicked, this, [this, ui, &players] {
        try {
            emit added(players.add(ui.name->text()).id);
            accept();
        } catch (const Error &error) {
            ui.problem->setText(error.message());
        }
    });
}

} // namespace sobremesa
