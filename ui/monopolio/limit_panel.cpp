#include "ui/monopolio/limit_panel.h"

#include "ui_limit_panel.h"

namespace sobremesa::monopolio {

LimitPanel::LimitPanel(QWidget *parent) : QFrame(parent), m_ui(std::make_unique<Ui::LimitPanel>())
{
    m_ui->setupUi(this);
    connect(m_ui->goOn, &QPushButton::clicked, this,
            [this] { emit commanded(GoOnWithInflation{}); });
    connect(m_ui->more, &QPushButton::clicked, this, [this] { emit commanded(PlayMore{}); });
    connect(m_ui->finish, &QPushButton::clicked, this, [this] { emit commanded(Finish{}); });
}

LimitPanel::~LimitPanel() = default;

void LimitPanel::describe(const View &view, bool offersChoices)
{
    setVisible(view.phase == Phase::AtLimit);
    if (isHidden())
        return;
    m_ui->retranslateUi(this);
    m_ui->limitTitle->setText(
        tr("%Ln round(s), and nobody is bankrupt", nullptr, static_cast<int>(view.round)));
    m_ui->why->setText(view.settings.salary > 0 && view.multiplier == 1
                           ? tr("Salaries keep bringing new money, and rents only pass it around.")
                           : tr("The charges have not yet emptied anyone’s purse."));
    m_ui->choices->setVisible(offersChoices);
    m_ui->goOn->setEnabled(!check(view, GoOnWithInflation{}));
    m_ui->more->setVisible(!check(view, PlayMore{}));
    m_ui->more->setText(tr("Play %n more round(s)", nullptr, static_cast<int>(roundsToAdd(view))));
}

QString LimitPanel::spoken() const
{
    return m_ui->limitTitle->text() + u'\n' + m_ui->why->text();
}

} // namespace sobremesa::monopolio
