#include "ui/minesquad/strip.h"

#include "ui_strip.h"

namespace sobremesa::minesquad {

Strip::Strip(QWidget *parent) : QFrame(parent), m_ui(std::make_unique<Ui::Strip>())
{
    m_ui->setupUi(this);
    connect(m_ui->dismiss, &QPushButton::clicked, this, &Strip::dismissed);
}

Strip::~Strip() = default;

void Strip::say(const QString &text, const QString &button)
{
    m_ui->promptText->setText(text);
    m_ui->dismiss->setText(button);
    m_ui->dismiss->setVisible(!button.isEmpty());
    m_ui->reminder->hide();
    m_ui->prompt->show();
    keepRoom();
}

void Strip::remind(const Prompts &prompts)
{
    QStringList all;
    for (const Control control : {Control::Up, Control::Turn, Control::Run, Control::Beacon,
                                  Control::Fire, Control::Hint, Control::Pause})
        all.append(prompts.titled(control)
                       .replace(u' ', QChar::Nbsp)
                       .replace(u'/', QStringLiteral("/\u2060")));
    m_ui->reminder->setText(all.join("      "));
    m_ui->prompt->hide();
    m_ui->reminder->show();
    keepRoom();
}

void Strip::keepRoom()
{
    const int threeLines = fontMetrics().boundingRect({}, 0, "x\nx\nx").height();
    for (QLabel *label : {m_ui->promptText, m_ui->reminder})
        label->setMinimumHeight(threeLines);
}

} // namespace sobremesa::minesquad
