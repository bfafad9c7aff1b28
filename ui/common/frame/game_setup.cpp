#include "ui/common/frame/game_setup.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QSpinBox>

namespace sobremesa {

void GameSetup::rememberChoice(QButtonGroup &group, const QList<QAbstractButton *> &buttons,
                               Preferences &preferences, const QString &key, int usual)
{
    for (int id = 0; id < buttons.size(); ++id)
        group.addButton(buttons[id], id);
    buttons.value(preferences.value(key, usual).toInt(), buttons[usual])->setChecked(true);
    connect(&group, &QButtonGroup::idToggled, this, [this, &preferences, key](int id, bool isOn) {
        if (!isOn)
            return;
        preferences.setValue(key, id);
        emit changed();
    });
}

void GameSetup::rememberNumber(QSpinBox &box, Preferences &preferences, const QString &key,
                               int usual)
{
    box.setValue(preferences.value(key, usual).toInt());
    connect(&box, &QSpinBox::valueChanged, this,
            [&preferences, key](int value) { preferences.setValue(key, value); });
}

void GameSetup::rememberSwitch(QAbstractButton &button, Preferences &preferences,
                               const QString &key)
{
    button.setChecked(preferences.value(key).toBool());
    connect(&button, &QAbstractButton::toggled, this, [this, &preferences, key](bool isOn) {
        preferences.setValue(key, isOn);
        emit changed();
    });
}

} // namespace sobremesa
