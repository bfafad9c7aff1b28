#pragma once

#include "core/muertos/options.h"

namespace sobremesa::muertos {

/// The game's options, in the language of the moment.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString title(Mode mode);
    static QString summary(Mode mode);
    static QString contest() { return tr("Contest"); }
    static QString title(Level level);
    static QString summary(Level level);

    static QString dead(int count) { return tr("%n dead", nullptr, count); }
    static QString wounded(int count) { return tr("%n wounded", nullptr, count); }
    /// Or why there are none.
    static QString counts(std::optional<Counts> counts);
    static QString lives(int count);
    static QString day(QDate day);

    static QString typo(Typo typo);
    static QString refusal(Refusal refusal);

    /// Of the number of the day, with 0 guesses for a loss.
    static QString dayResult(int guesses);
    /// It holds no counts: to someone who knows a friend's usual first guess they would be a clue.
    static QString toShare(QDate day, int guesses);
};

} // namespace sobremesa::muertos
