#pragma once

#include "core/match/books.h"
#include "core/muertos/options.h"

namespace sobremesa::muertos {

/// Who has played the number of which day.
class DailyBook
{
    Q_DECLARE_TR_FUNCTIONS(DailyBook)

public:
    explicit DailyBook(const Books &books) : m_players(books.players) {}

    /// The guesses that they took, or 0 for a loss; nothing until they have finished it.
    [[nodiscard]] std::optional<int> guesses(PlayerId player, QDate day) const;
    /// The id of the match in which they first guessed at it, if they have.
    [[nodiscard]] QString firstTry(PlayerId player, QDate day) const;

    /// Whether its player has had clues to this number in another match. Guests may be anyone.
    [[nodiscard]] bool isSecondTry(const Record &record) const;
    /// After each of its moves.
    void note(const Record &record) const;

    // As GameRules has them.
    static QString whyHidden(const Record &record, PlayerId viewer, const Books &books);
    static QString join(const QString &key, const QString &earlier, const QString &later);

private:
    PlayerBook &m_players;
};

} // namespace sobremesa::muertos
