#pragma once

#include "ui/muertos/button_grid.h"

namespace sobremesa::muertos {

/// The ten digits, on screen.
class Keypad : public ButtonGrid
{
    Q_OBJECT

public:
    explicit Keypad(QWidget *parent = nullptr);

signals:
    void typed(const QString &digit);
};

} // namespace sobremesa::muertos
