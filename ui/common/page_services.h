#pragma once

#include "core/match/books.h"
#include "ui/common/sound_board.h"

#include <QJsonObject>

namespace sobremesa {

class Room;

struct PageServices {
    PlayerBook &players;
    Preferences &preferences;
    SoundBoard &sounds;
    std::shared_ptr<Clock> clock = std::make_shared<Clock>();
    Room *room = nullptr;

    [[nodiscard]] Books books() const { return {players, preferences, *clock}; }
};

struct MatchRequest {
    QList<Participant> seats;
    QJsonObject setup;
    bool seatByLot = false;
    /// The id of a match that is to be continued instead, if it is still unfinished.
    QString insteadOf;
};

} // namespace sobremesa
