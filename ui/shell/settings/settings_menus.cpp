#include "ui/shell/settings/settings_menus.h"

#include "core/phones/room.h"
#include "ui/shell/window/icons.h"

#include <QEvent>
#include <QHBoxLayout>

namespace sobremesa {

SettingsMenus::SettingsMenus(const Services &services, QMenu &languageMenu, QMenu &optionsMenu,
                             QWidget *parent)
    : QWidget(parent), m_services(services)
{
    addLanguages(languageMenu);
    addOptions(optionsMenu);

    m_languageButton->setIcon(drawnIcon(icons::globe));
    m_languageButton->setMenu(&languageMenu);
    m_languageButton->setPopupMode(QToolButton::InstantPopup);
    m_muteButton->setObjectName("muteButton");
    connect(m_muteButton, &QToolButton::clicked, m_mute, &QAction::trigger);
    m_roomButton->setObjectName("roomButton");
    m_roomButton->setIcon(drawnIcon(paintPhone));
    m_roomButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_roomButton, &QToolButton::clicked, this, &SettingsMenus::lobbyChosen);
    connect(&services.room, &Room::changed, this, &SettingsMenus::retranslate);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 6, 5);
    row->setSpacing(2);
    for (QToolButton *button : {m_roomButton, m_languageButton, m_muteButton}) {
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus); // The menu bar is the keyboard's way to them.
        row->addWidget(button);
    }
    retranslate();
}

void SettingsMenus::addLanguages(QMenu &menu)
{
    for (const QString &code : Language::available()) {
        QAction *action = m_languages->addAction(Language::nativeName(code));
        action->setObjectName("language_" + code);
        action->setData(code);
        action->setCheckable(true);
        menu.addAction(action);
        connect(action, &QAction::triggered, this,
                [this, code] { m_services.chooseLanguage(code); });
    }
}

void SettingsMenus::addOptions(QMenu &menu)
{
    m_phones->setObjectName("openLobby");
    m_phones->setShortcut(Qt::CTRL | Qt::Key_P);
    menu.addAction(m_phones);
    connect(m_phones, &QAction::triggered, this, &SettingsMenus::lobbyChosen);
    m_mute->setCheckable(true);
    m_mute->setShortcut(Qt::CTRL | Qt::Key_M);
    menu.addAction(m_mute);
    connect(m_mute, &QAction::triggered, &m_services.sounds, &SoundBoard::setMuted);
    connect(&m_services.preferences, &Preferences::changed, this, &SettingsMenus::retranslate);
}

void SettingsMenus::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::FontChange)
        retranslate();
    QWidget::changeEvent(event);
}

void SettingsMenus::retranslate()
{
    for (QAction *action : m_languages->actions())
        action->setChecked(action->data() == m_services.language.code());
    m_mute->setText(tr("&Mute"));
    m_mute->setChecked(m_services.sounds.isMuted());

    const auto describe = [](QToolButton *button, const QString &text) {
        button->setIconSize(QSize(13, 13) * button->fontMetrics().height() / 10);
        button->setToolTip(text);
        button->setAccessibleName(text);
    };
    m_phones->setText(tr("Play with &phones…"));
    const Room &room = m_services.room;
    m_roomButton->setVisible(room.isOpen());
    m_roomButton->setText(room.door().code);
    describe(m_roomButton,
             tr("The room is open to phones, with the code %1.").arg(room.door().code));
    //: In both languages, so that someone who reads only the other one can find it.
    describe(m_languageButton, tr("Language · Idioma"));
    describe(m_muteButton,
             m_mute->isChecked() ? tr("Turn the sound on") : tr("Turn the sound off"));
    m_muteButton->setIcon(drawnIcon(m_mute->isChecked() ? icons::mutedSpeaker : icons::speaker));
}

} // namespace sobremesa
