#include "ui/viuda/scene.h"

#include "core/match/overloaded.h"
#include "core/viuda/reading.h"

namespace sobremesa::viuda {
namespace {

/// The top card of a fan, the only one that shows whole.
constexpr int topPlace = handSize - 1;

Scene::Row faceUp(const Hand &hand)
{
    Scene::Row row;
    std::ranges::copy(hand, row.begin());
    return row;
}

} // namespace

Scene::Scene(const SeatView &view, const History &history, const Viewpoint &from,
             QList<Avatar> people, bool sorted)
    : table(view.table), viewpoint(from), avatars(std::move(people)), showdown(history.showdown())
{
    const PerSeat<Face> taken = recallRound(history.events);
    for (int seat = 0; seat < table.setup.seats; ++seat) {
        const auto shown = showdown ? showdown->seats[seat] : std::nullopt;
        // What the showdown costs is paid only once the hands are in order.
        if (shown && !isOrdered()) {
            table.chips[seat] += static_cast<int>(shown->lostChip);
            table.isLifeSpent &= !shown->savedByLife;
        }
        if (!shown && !table.isIn({seat}))
            continue;
        const bool isNear = seat == nearRow() && from.showsNearHand;
        const auto cards = isNear && view.hand ? view.hand : view.open[seat];
        if (!cards || (!isNear && !from.showsAllHands && from.beat == Beat::Playing)) {
            rows[seat].emplace()[topPlace] = taken[seat];
            continue;
        }
        rows[seat] =
            faceUp(sorted || !isNear || isOrdered() ? arranged(*cards, table.wild()) : *cards);
    }
    if (!isOrdered())
        rows[middleRow] = view.middle ? faceUp(*view.middle) : Row{};
}

PerSeat<Face> Scene::recallRound(const std::vector<Event> &history)
{
    PerSeat<Face> taken{};
    const auto did = [&](Seat seat, Deed deed) {
        deeds[seat.index] = deed;
        // A knock may end the same turn as a swap, whose cards should stay in sight.
        if (std::exchange(lastMover, seat) != seat) {
            taken[seat.index].reset();
            justLeft.reset();
        }
    };
    const auto deal = std::find_if(history.rbegin(), history.rend(), [](const Event &event) {
        return std::holds_alternative<Dealt>(event);
    });
    for (auto event = deal.base(); event != history.end(); ++event) {
        std::visit(Overloaded{[&](const Passed &passed) { did(passed.seat, Deed::Passed); },
                              [&](const TookWidow &took) { did(took.seat, Deed::TookWidow); },
                              [&](const SwappedAll &swap) { did(swap.seat, Deed::SwappedAll); },
                              [&](const Knocked &knocked) { did(knocked.seat, Deed::Knocked); },
                              [&](const Swapped &swap) {
                                  did(swap.seat, Deed::Swapped);
                                  swaps[swap.seat.index] = {swap.gave, swap.took};
                                  taken[swap.seat.index] = swap.took;
                                  justLeft = swap.gave;
                              },
                              NoEvents{}},
                   *event);
    }
    return taken;
}

std::optional<Spot> Scene::find(Card card) const
{
    for (int index = 0; index < spotCount; ++index) {
        if (face(Spot::at(index)) == card)
            return Spot::at(index);
    }
    return std::nullopt;
}

std::optional<Hand> Scene::hand(int row) const
{
    Hand cards;
    for (int place = 0; place < handSize; ++place) {
        const Face card = face({row, place});
        if (!card)
            return std::nullopt;
        cards[place] = *card;
    }
    return cards;
}

std::optional<Spot> origin(const Scene &before, const Scene &now, Spot spot)
{
    if (before.table.round != now.table.round || !before.hasRow(spot.row))
        return std::nullopt;
    const Face card = now.face(spot);
    if (const auto seen = card ? before.find(*card) : std::nullopt)
        return seen;
    if (!now.lastMover || now.lastMover == before.lastMover)
        return spot;
    // The card was hidden, or is now, so only the kind of move tells where it came from.
    const int mover = now.lastMover->index;
    if (spot.row == middleRow && card && card == now.justLeft)
        return Spot{mover, topPlace};
    const bool wasTurned =
        now.deeds[mover] == Scene::Deed::Knocked && before.table.phase == Phase::FaceDown;
    const bool allChanged = now.deeds[mover] != Scene::Deed::Passed && !now.justLeft &&
                            !wasTurned && now.rows[middleRow] != before.rows[middleRow];
    if (allChanged && (spot.row == middleRow || spot.row == mover))
        return Spot{spot.row == mover ? middleRow : mover, spot.place};
    return spot;
}

} // namespace sobremesa::viuda
