#include "ui/shell/settings_menus.h"

#include "ui/shell/icons.h"

#include <QEvent>
#include <QHBoxLayout>

namespace sobremesa {
namespace {

constexpr std::array pacePercents{160, 100, 50, 0};

} // namespace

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
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 6, 5);
    row->setSpacing(2);
    for (QToolButton *button : {m_languageButton, m_muteButton}) {
        button->setAutoRaise(true);
        button->setIconSize({22, 22});
        button->setFocusPolicy(Qt::NoFocus); // The menu bar is the keyboard's way to both.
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
        connect(action, &QAction::triggered, this, [this, code] {
            m_services.preferences.setValue("language", code);
            m_services.language.setCode(code);
        });
    }
}

void SettingsMenus::addOptions(QMenu &menu)
{
    m_mute->setCheckable(true);
    m_mute->setChecked(m_services.sounds.isMuted());
    m_mute->setShortcut(Qt::CTRL | Qt::Key_M);
    menu.addAction(m_mute);
    connect(m_mute, &QAction::toggled, this, [this](bool muted) {
        m_services.sounds.setMuted(muted);
        retranslate();
    });

    m_paceMenu = menu.addMenu(QString());
    for (const int percent : pacePercents) {
        QAction *action = m_paces->addAction(m_paceMenu->addAction(QString()));
        action->setCheckable(true);
        action->setChecked(percent == m_services.preferences.pacePercent());
        connect(action, &QAction::triggered, this,
                [this, percent] { m_services.preferences.setPacePercent(percent); });
    }
}

void SettingsMenus::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

void SettingsMenus::retranslate()
{
    for (QAction *action : m_languages->actions())
        action->setChecked(action->data() == m_services.language.code());
    m_mute->setText(tr("&Mute"));
    m_paceMenu->setTitle(tr("&Speed of play"));
    const QStringList paces{tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")};
    for (int pace = 0; pace < paces.size(); ++pace)
        m_paces->actions().at(pace)->setText(paces[pace]);

    const auto describe = [](QToolButton *button, const QString &text) {
        button->setToolTip(text);
        button->setAccessibleName(text);
    };
    //: In both languages, so that someone who reads only the other one can find it.
    describe(m_languageButton, tr("Language · Idioma"));
    describe(m_muteButton,
             m_mute->isChecked() ? tr("Turn the sound on") : tr("Turn the sound off"));
    m_muteButton->setIcon(drawnIcon(m_mute->isChecked() ? icons::mutedSpeaker : icons::speaker));
}

} // namespace sobremesa
