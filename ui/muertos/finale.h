#pragma once

#include "core/muertos/game.h"
#include "ui/common/frame/play_page.h"

namespace sobremesa::muertos {

/// What the ending says of a game that is over.
class Finale
{
    Q_DECLARE_TR_FUNCTIONS(Finale)

public:
    static EndingTexts texts(const SeatView &view, const QList<Participant> &seats);

private:
    static QString verdict(const SeatView &view, Outcome persons);
    static QString story(const SeatView &view, Outcome persons);
};

/// None, if the secret was not found.
int guessesTaken(const Attack &attack);

} // namespace sobremesa::muertos
