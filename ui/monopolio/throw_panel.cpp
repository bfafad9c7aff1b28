#include "ui/monopolio/throw_panel.h"

#include "ui_throw_panel.h"

namespace sobremesa::monopolio {

ThrowPanel::ThrowPanel(QWidget *parent) : QFrame(parent), m_ui(std::make_unique<Ui::ThrowPanel>())
{
    m_ui->setupUi(this);
    connect(m_ui->speed, &QComboBox::activated, this, &ThrowPanel::steer);
    connect(m_ui->throwDice, &QPushButton::clicked, this, &ThrowPanel::throwChosen);
    connect(m_ui->pause, &QPushButton::toggled, this, [this](bool isOn) {
        if (isOn)
            stopJumping();
        steer();
    });
    connect(m_ui->autoplay, &QPushButton::toggled, this, [this](bool isOn) {
        if (isOn)
            m_ui->pause->setChecked(false);
        steer();
    });
    connect(m_ui->jump, &QPushButton::clicked, this, [this] {
        emit jumpBegan();
        m_isJumping = isVisible();
        m_ui->pause->setChecked(false);
        steer();
    });
}

ThrowPanel::~ThrowPanel() = default;

void ThrowPanel::setPreferences(Preferences &preferences)
{
    m_ui->speed->setPreferences(preferences);
}

void ThrowPanel::follow(Screen *screen)
{
    m_screen = nullptr;
    m_isJumping = m_isActing = false;
    m_ui->autoplay->setChecked(false);
    m_ui->pause->setChecked(false);
    m_screen = screen;
    if (screen != nullptr)
        connect(&screen->client(), &AnyClient::seatsChanged, this, &ThrowPanel::nameTheButton);
    steer();
}

void ThrowPanel::retranslate()
{
    m_ui->retranslateUi(this);
    nameTheButton();
}

/// It stays enabled, so that it keeps the focus for whoever plays at the computer.
void ThrowPanel::nameTheButton()
{
    bool isPhonesTurn = false;
    for (int index = 0; m_screen != nullptr && index < m_screen->client().seats().size(); ++index) {
        const AnyClient &client = m_screen->client();
        isPhonesTurn |= client.isDue({index}) && client.holderOf({index}) == Holder::Phone;
    }
    m_ui->throwDice->setText(isPhonesTurn ? tr("Throw on your phone") : tr("Throw the dice"));
}

int ThrowPanel::speed() const
{
    return m_ui->speed->speed();
}

void ThrowPanel::stopJumping()
{
    if (!std::exchange(m_isJumping, false))
        return;
    steer();
    emit jumpEnded();
}

void ThrowPanel::setActing(bool isActing)
{
    m_isActing = isActing;
    steer();
}

void ThrowPanel::steer()
{
    if (m_screen == nullptr)
        return;
    nameTheButton();
    m_screen->setAutoplay(m_isJumping || m_ui->autoplay->isChecked());
    Driver &driver = m_screen->driver();
    driver.setSpeed(speed());
    driver.setRushing(m_isJumping);
    driver.setHeld(m_isActing || m_ui->pause->isChecked());
}

} // namespace sobremesa::monopolio
