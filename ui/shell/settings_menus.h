#pragma once

#include "ui/shell/services.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolButton>

namespace sobremesa {

/// Fills the language and options menus, and is their two buttons beside the tabs.
class SettingsMenus : public QWidget
{
    Q_OBJECT

public:
    SettingsMenus(const Services &services, QMenu &languageMenu, QMenu &optionsMenu,
                  QWidget *parent);

protected:
    void changeEvent(QEvent *event) override;

private:
    void addLanguages(QMenu &menu);
    void addOptions(QMenu &menu);
    void retranslate();

    Services m_services;
    QToolButton *m_languageButton = new QToolButton(this);
    QToolButton *m_muteButton = new QToolButton(this);
    QActionGroup *m_languages = new QActionGroup(this);
    QActionGroup *m_paces = new QActionGroup(this);
    QAction *m_mute = new QAction(this);
    QMenu *m_paceMenu = nullptr;
};

} // namespace sobremesa
