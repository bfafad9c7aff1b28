#pragma once

#include "core/match/books.h"
#include "core/match/game.h"

namespace sobremesa {

/// Tonight's scoreboard, across games. A match gives a person a point for each rival that they
/// finish ahead of, and one more for winning.
class Evening
{
public:
    static constexpr auto key = "evening";
    /// With no match finished for this long, a new evening begins by itself.
    static constexpr std::chrono::hours longestBreak{6};

    struct Row {
        PlayerId player = noPlayer;
        int guest = 0; ///< Guests are told apart only by their order at the table, from 1.
        int points = 0;
        int won = 0;
        int played = 0;

        bool operator==(const Row &) const = default;
    };

    explicit Evening(const Books &books) : m_books(books) {}

    /// The leader first.
    [[nodiscard]] QList<Row> rows() const;

    void count(const QList<Participant> &seats, const Placing &placing) const;
    void beginAnew() const { m_books.local.setNote(key, {}); }

private:
    Books m_books;
};

} // namespace sobremesa
