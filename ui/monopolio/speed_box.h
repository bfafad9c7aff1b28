#pragma once

#include "ui/common/preferences.h"

#include <QComboBox>

namespace sobremesa::monopolio {

/// How fast turns are acted out. The choice is remembered.
class SpeedBox : public QComboBox
{
public:
    explicit SpeedBox(QWidget *parent = nullptr);

    void setPreferences(Preferences &preferences);
    [[nodiscard]] int speed() const { return currentData().toInt(); }
};

} // namespace sobremesa::monopolio
