#pragma once

#include "core/viuda/view.h"

#include <QList>

namespace sobremesa::viuda {

/// The card that each one counts as, place by place. Nothing for a póker's wild to spare.
std::array<std::optional<Card>, handSize> countsAs(const Hand &hand, Wild wild);

/// As a player lays it out: what makes the hand first, and each wild where it serves.
Hand arranged(const Hand &hand, Wild wild);

/// The seats that showed a hand, the best first.
QList<Seat> bestFirst(const Showdown &showdown);

/// The first ranks that tell two hands of one category apart, if any do.
std::optional<std::pair<Rank, Rank>> decidingRanks(Strength one, Strength other);

} // namespace sobremesa::viuda
