#include "ui/monopolio/speed_box.h"

namespace sobremesa::monopolio {

SpeedBox::SpeedBox(QWidget *parent) : QComboBox(parent)
{
    for (const int speed : {1, 2, 4, 16})
        addItem(QString("×%1").arg(speed), speed);
}

void SpeedBox::setPreferences(Preferences &preferences)
{
    constexpr auto key = "monopolio/speed";
    setCurrentIndex(std::max(findData(preferences.value(key).toInt()), 0));
    connect(this, &QComboBox::activated, this,
            [this, &preferences] { preferences.setValue(key, speed()); });
}

} // namespace sobremesa::monopolio
