#pragma once

#include "core/match/clock.h"
#include "core/match/player_book.h"

#include <QVariant>

namespace sobremesa {

/// Small values that belong to this computer rather than to a player.
class Notebook
{
public:
    Notebook() = default;
    virtual ~Notebook() = default;
    Q_DISABLE_COPY_MOVE(Notebook)

    [[nodiscard]] virtual QString note(const QString &key) const = 0;
    virtual void setNote(const QString &key, const QString &text) = 0;
};

/// Where what outlasts a match is kept, such as the levels reached or the day's first try.
struct Books {
    PlayerBook &players;
    Notebook &local;
    const Clock &clock;
};

} // namespace sobremesa
