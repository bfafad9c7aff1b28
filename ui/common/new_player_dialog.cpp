#include "ui/common/new_player_dialog.h"

#include "core/text/error.h"
#include "ui_new_player_dialog.h"

namespace sobremesa {

NewPlayerDialog::NewPlayerDialog(PlayerBook &players, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::NewPlayerDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    connect(m_ui->cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->name, &QLineEdit::textEdited, m_ui->problem, &QLabel::clear);
    connect(m_ui->add, &QPushButton::clicked, this, [this, &players] {
        try {
            emit added(players.add(m_ui->name->text()).id);
            accept();
        } catch (const Error &error) {
            m_ui->problem->setText(error.message());
        }
    });
}

NewPlayerDialog::~NewPlayerDialog() = default;

void NewPlayerDialog::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    QDialog::changeEvent(event);
}

} // namespace sobremesa
