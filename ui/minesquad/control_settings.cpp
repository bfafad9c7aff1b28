#include "ui/minesquad/control_settings.h"

#include "ui/minesquad/key_settings.h"
#include "ui/minesquad/pad/gamepads.h"
#include "ui/minesquad/pad/pad_settings.h"
#include "ui_control_settings.h"

namespace sobremesa::minesquad {

ControlSettings::ControlSettings(Preferences &preferences)
    : m_ui(std::make_unique<Ui::ControlSettings>())
{
    m_ui->setupUi(this);
    m_ui->devices->addWidget(new KeySettings(preferences));
    m_ui->devices->addWidget(new PadSettings(preferences));
    connect(m_ui->gamepad, &QPushButton::toggled, m_ui->devices, &QStackedWidget::setCurrentIndex);
    Gamepads::instance().serve(*this);
    m_ui->gamepad->setChecked(Gamepads::instance().isInUse());
}

ControlSettings::~ControlSettings() = default;

void ControlSettings::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    QWidget::changeEvent(event);
}

} // namespace sobremesa::minesquad
