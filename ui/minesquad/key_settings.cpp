#include "ui/minesquad/key_settings.h"

#include "ui_key_settings.h"

namespace sobremesa::minesquad {

KeySettings::KeySettings(Preferences &preferences)
    : m_ui(std::make_unique<Ui::KeySettings>()), m_keys(preferences)
{
    m_ui->setupUi(this);
    m_buttons = {m_ui->up1,   m_ui->up2,   m_ui->right1,  m_ui->right2,  m_ui->down1, m_ui->down2,
                 m_ui->left1, m_ui->left2, m_ui->beacon1, m_ui->beacon2, m_ui->fire1, m_ui->fire2,
                 m_ui->hint1, m_ui->hint2, m_ui->pause1,  m_ui->pause2,  m_ui->run1,  m_ui->run2};
    for (int index = 0; index < KeyMap::bindingCount; ++index) {
        m_buttons[index]->installEventFilter(this);
        connect(m_buttons[index], &QPushButton::clicked, this, [this, index](bool checked) {
            listenFor(checked ? std::optional(KeyMap::Binding{index}) : std::nullopt);
        });
    }
    connect(m_ui->usualKeys, &QPushButton::clicked, this, [this] {
        m_keys.reset();
        listenFor({});
    });
    showKeys();
}

KeySettings::~KeySettings() = default;

bool KeySettings::eventFilter(QObject *button, QEvent *event)
{
    if (!m_listening || button != m_buttons[m_listening->index])
        return false;
    if (event->type() == QEvent::FocusOut)
        listenFor({});
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    const bool leaves = key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab;
    if (key.key() == Qt::Key_Escape) {
        listenFor({});
    } else if (KeyMap::canBind(key) && !key.isAutoRepeat()) {
        m_keys.bind(*m_listening, key);
        listenFor({});
    }
    return !leaves;
}

void KeySettings::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showKeys();
    }
    QWidget::changeEvent(event);
}

void KeySettings::listenFor(std::optional<KeyMap::Binding> binding)
{
    m_listening = binding;
    showKeys();
}

void KeySettings::showKeys()
{
    for (int index = 0; index < KeyMap::bindingCount; ++index) {
        const KeyMap::Binding binding{index};
        QPushButton *button = m_buttons[index];
        button->setChecked(binding == m_listening);
        button->setText(button->isChecked() ? "…" : m_keys.nameOf(binding).replace(u'&', "&&"));
        button->setAccessibleName(KeyMap::titleOf(binding.control()) + ": " +
                                  m_keys.nameOf(binding));
    }
    m_ui->keyAdvice->setText(m_listening ? tr("Press the new key, or Esc to keep the old one.")
                                         : tr("Choose a key to change it."));
}

} // namespace sobremesa::minesquad
