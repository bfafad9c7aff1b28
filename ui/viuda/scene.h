#pragma once

#include "core/viuda/game.h"
#include "ui/common/avatar.h"
#include "ui/viuda/card_art.h"

namespace sobremesa::viuda {

/// A round's last move is shown in three beats, though the rules make it in one.
enum class Beat : std::uint8_t { Playing, HandsTurned, HandsOrdered };

/// How the table is being looked at.
struct Viewpoint {
    /// Where several people play, the near hand is still in sight after its move, and nobody is
    /// told yet whose turn it is.
    enum class Linger : std::uint8_t { No, Briefly, UntilHidden };

    Seat homeSeat; ///< At the bottom of the table, through the whole match.
    Seat nearSeat; ///< Whose cards lie large at the bottom.
    bool showsNearHand = false;
    bool showsAllHands = false;
    bool isCurtained = false; ///< The near seat is to move, and has yet to ask for its cards.
    Linger linger = Linger::No;
    Beat beat = Beat::Playing;

    bool operator==(const Viewpoint &) const = default;
};

/// The row of the middle comes after those of the seats.
constexpr int middleRow = mostSeats;
constexpr int rowCount = mostSeats + 1;

struct Spot {
    int row = 0;
    int place = 0;

    [[nodiscard]] int index() const { return row * handSize + place; }
    static Spot at(int index) { return {index / handSize, index % handSize}; }
    bool operator==(const Spot &) const = default;
};
constexpr int spotCount = rowCount * handSize;

/// All that the table shows at one moment. A card that may not be seen is not in it.
struct Scene {
    enum class Deed : std::uint8_t { None, Passed, TookWidow, Swapped, SwappedAll, Knocked };
    using Row = std::array<Face, handSize>;

    Scene() = default;
    Scene(const SeatView &view, const History &history, const Viewpoint &from, QList<Avatar> people,
          bool sorted);

    [[nodiscard]] bool hasRow(int row) const { return rows[row].has_value(); }
    [[nodiscard]] Face face(Spot spot) const
    {
        return hasRow(spot.row) ? (*rows[spot.row])[spot.place] : Face();
    }
    [[nodiscard]] std::optional<Spot> find(Card card) const;
    /// If all five cards of the row are face up.
    [[nodiscard]] std::optional<Hand> hand(int row) const;
    [[nodiscard]] int nearRow() const { return viewpoint.nearSeat.index; }
    [[nodiscard]] bool isOrdered() const { return viewpoint.beat == Beat::HandsOrdered; }

    Table table; ///< With the chips as they were, until the hands are ordered.
    Viewpoint viewpoint;
    QList<Avatar> avatars;
    std::array<std::optional<Row>, rowCount> rows{};
    PerSeat<Deed> deeds{};  ///< Each seat's latest in this round.
    PerSeat<Swap> swaps{};  ///< Where that was a swap.
    PerSeat<bool> isAway{}; ///< A computer player stands in.
    std::optional<Seat> lastMover;
    Face justLeft; ///< By the latest swap.
    std::optional<Showdown> showdown;

private:
    /// Returns the card that each seat took on its latest turn.
    PerSeat<Face> recallRound(const std::vector<Event> &history);
};

/// Where the card now at a spot was in the scene before, if it was on the table at all.
std::optional<Spot> origin(const Scene &before, const Scene &now, Spot spot);

} // namespace sobremesa::viuda
