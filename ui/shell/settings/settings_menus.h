#pragma once

#include "ui/shell/window/services.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolButton>

namespace sobremesa {

/// Fills the language menu, adds Mute to the options, and is their two buttons beside the tabs.
class SettingsMenus : public QWidget
{
    Q_OBJECT

public:
    SettingsMenus(const Services &services, QMenu &languageMenu, QMenu &optionsMenu,
                  QWidget *parent);

signals:
    void lobbyChosen();

protected:
    void changeEvent(QEvent *event) override;

private:
    void addLanguages(QMenu &menu);
    void addOptions(QMenu &menu);
    void retranslate();

    Services m_services;
    QToolButton *m_languageButton = new QToolButton(this);
    QAction *m_phones = new QAction(this);
    QToolButton *m_roomButton = new QToolButton(this); ///< In sight while the room is open.
    QToolButton *m_muteButton = new QToolButton(this);
    QActionGroup *m_languages = new QActionGroup(this);
    QAction *m_mute = new QAction(this);
};

} // namespace sobremesa
