#pragma once

#include "core/phones/room.h"
#include "core/storage/roster.h"
#include "tests/support/jotter.h"

#include <QTemporaryDir>

namespace sobremesa::test {

/// A room that is open on loopback, with no window and no match.
struct Hall {
    QTemporaryDir folder;
    Store store{DataFolder(folder.path())};
    Roster roster{store};
    Jotter jotter;
    Clock clock;
    Room room{{roster, jotter, clock}};

    explicit Hall(const ServerLimits &limits = {})
    {
        room.setListening(QHostAddress::LocalHost, 0);
        room.setLimits(limits);
        room.open();
    }
    [[nodiscard]] quint16 port() const { return room.shortAddress().section(u':', 1).toUShort(); }
    [[nodiscard]] QString code() const { return room.door().code; }
};

} // namespace sobremesa::test
