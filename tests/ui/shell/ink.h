#pragma once

#include <QWidget>

namespace sobremesa::test {

/// The texts that the widget and its children draw with too little contrast against what is
/// really behind them in `picture`. Disabled controls are exempt.
QStringList faintIn(QWidget &widget, const QImage &picture);

} // namespace sobremesa::test
