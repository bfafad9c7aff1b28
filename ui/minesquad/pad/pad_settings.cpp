#include "ui/minesquad/pad/pad_settings.h"

#include "ui/minesquad/pad/gamepads.h"
#include "ui_pad_settings.h"

#include <QKeyEvent>

namespace sobremesa::minesquad {

PadSettings::PadSettings(Preferences &preferences)
    : m_ui(std::make_unique<Ui::PadSettings>()), m_map(preferences)
{
    m_ui->setupUi(this);
    m_buttons.setExclusive(false);
    for (const Control control : PadMap::controls) {
        const int id = static_cast<int>(control);
        auto *button = findChild<QAbstractButton *>(QString("pad_") + controlIds[id]);
        m_buttons.addButton(button, id);
        button->installEventFilter(this);
        connect(button, &QAbstractButton::clicked, this, [this, control](bool checked) {
            listenFor(checked ? std::optional(control) : std::nullopt);
        });
    }
    m_ui->rumble->setChecked(m_map.rumbles());
    connect(m_ui->rumble, &QCheckBox::toggled, this, [this](bool rumbles) {
        m_map.setRumbles(rumbles);
        Gamepads::instance().rumble(rumbles ? 0.6 : 0, 200);
    });
    connect(m_ui->usualButtons, &QPushButton::clicked, this, [this] {
        m_map.reset();
        listenFor({});
    });
    connect(&Gamepads::instance(), &Gamepads::changed, this, &PadSettings::showButtons);
    showButtons();
}

PadSettings::~PadSettings() = default;

bool PadSettings::eventFilter(QObject *button, QEvent *event)
{
    if (!m_listening || button != m_buttons.button(static_cast<int>(*m_listening)))
        return false;
    PadEvent *pad = PadEvent::from(event);
    const bool isPress = pad != nullptr && pad->isPress;
    const bool isEscape = event->type() == QEvent::KeyPress &&
                          static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape;
    if (isPress && PadMap::canBind(pad->input))
        m_map.bind(*m_listening, pad->input);
    if (isPress || isEscape || event->type() == QEvent::FocusOut)
        listenFor({});
    if (isPress)
        pad->accept();
    return isPress || isEscape;
}

void PadSettings::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showButtons();
    }
    QWidget::changeEvent(event);
}

void PadSettings::listenFor(std::optional<Control> control)
{
    m_listening = control;
    showButtons();
}

void PadSettings::showButtons()
{
    const Gamepads &pads = Gamepads::instance();
    for (const Control control : PadMap::controls) {
        QAbstractButton *button = m_buttons.button(static_cast<int>(control));
        const QString name = PadMap::nameOf(m_map.buttonOf(control));
        button->setEnabled(pads.isPlugged());
        button->setChecked(control == m_listening);
        button->setText(button->isChecked() ? "…" : name);
        button->setAccessibleName(KeyMap::titleOf(control) + ": " + name);
    }
    QString advice = m_listening
                         ? tr("Press the new button, or a direction to keep the old one.")
                         : tr("The stick and the cross walk. Choose a button to change it.");
    if (pads.isUnavailable())
        advice = tr("Gamepads need the SDL 2 library, which is not on this computer.");
    else if (!pads.isPlugged())
        advice = tr("Plug in a gamepad, at any time.");
    m_ui->padAdvice->setText(advice);
}

} // namespace sobremesa::minesquad
