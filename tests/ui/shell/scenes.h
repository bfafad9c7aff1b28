#pragma once

#include "tests/support/window.h"

namespace sobremesa::test {

/// Stores the first moves of a record as an unfinished match of the one who is playing.
void storeUnderWay(Window &window, Record record, int moves);

/// Brings each page and dialog into sight in turn: every game's set-up, every sample match halfway
/// and at its end, the players, the records, the settings and the help.
void forEachScene(Window &window, const std::function<void(const QString &scene)> &visit);

/// How many widgets of all the scenes have that fault. Each is named in the log.
int countFaults(Window &window, const std::function<bool(QWidget &)> &isFaulty);

/// The dialog in sight, or else the window.
QWidget &topOf(const Window &window);

/// The widgets in sight in it.
QList<QWidget *> widgetsIn(const Window &window);

/// In Muertos y Heridos. With seed 1, the secret is 9014.
void guess(const Window &window, const QString &digits);

} // namespace sobremesa::test
