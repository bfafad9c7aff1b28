#pragma once

#include "core/match/player_book.h"
#include "core/muertos/match.h"

namespace sobremesa::muertos {

/// Who has played the number of which day.
class DailyBook
{
    Q_DECLARE_TR_FUNCTIONS(DailyBook)

public:
    explicit DailyBook(PlayerBook &players) : m_players(players) {}

    /// The guesses that they took, or 0 for a loss; nothing until they have finished it.
    [[nodiscard]] std::optional<int> guesses(PlayerId player, QDate day) const;

    /// Whether its player has had clues to this number in another match. Guests may be anyone.
    [[nodiscard]] bool isSecondTry(const MuertosMatch &match) const;
    /// After each of its moves.
    void note(const MuertosMatch &match) const;

    static QString reasonForHiding();
    /// As GameModule has it.
    static QString whyHidden(const Record &record, PlayerId viewer, PlayerBook &players);

private:
    static bool isOwn(const Record &record, PlayerId viewer);

    PlayerBook &m_players;
};

} // namespace sobremesa::muertos
