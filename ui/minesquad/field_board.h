#pragma once

#include "core/match/player_book.h"
#include "core/minesquad/setup.h"

namespace sobremesa::minesquad {

/// "1. Ana 8,200   2. Beto 7,950": the best on one free field, of the players on offer. It is empty
/// if nobody has played it.
QString boardOfField(PlayerBook &players, const Options &options);

} // namespace sobremesa::minesquad
