#pragma once

#include "ui/shell/main_window.h"

namespace sobremesa {

/// Of every game in games.cmake.
QList<GameModule> allGameModules();

/// The window, with the services that it works with, all on one data folder.
struct Cabinet {
    Cabinet(const DataFolder &folder, Language &language);

    QList<GameModule> games = allGameModules();
    Store store;
    Roster roster{store};
    Preferences preferences;
    SoundBoard sounds{preferences};
    MainWindow window;
};

} // namespace sobremesa
