#pragma once

#include "core/phones/room.h"
#include "ui/shell/window/main_window.h"

namespace sobremesa {

/// Of every game in games.cmake.
QList<GameModule> allGameModules();

/// The window, with the services that it works with, all on one data folder.
struct Cabinet {
    /// The spare folder takes what the data folder cannot, when nobody can be asked.
    Cabinet(const DataFolder &folder, Language &language, const QString &spareFolder = {},
            QList<GameModule> listed = allGameModules());

    /// Stores all that there is to store, as the program may end now. False if the disk has not
    /// answered in a few seconds, in which case destroying this may never end.
    bool putAway();

    const QList<GameModule> games;
    Store store;
    Roster roster{store, Roster::Waiting::Never};
    Preferences preferences;
    SoundBoard sounds{preferences};
    std::shared_ptr<Clock> clock = std::make_shared<Clock>();
    Room room{{roster, preferences, *clock}};
    MainWindow window;
};

} // namespace sobremesa
