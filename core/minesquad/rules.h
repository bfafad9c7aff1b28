#pragma once

#include "core/minesquad/state.h"
#include "core/minesquad/ways.h"

namespace sobremesa::minesquad {

State start(const Setup &setup, Seed seed);

/// One tick. Ways that are kept from tick to tick make it quicker, and change nothing else.
std::optional<Refusal> play(State &state, const Input &input, Events &events, Ways *ways = nullptr);

/// The mines that were never found, once the level is over.
std::vector<Cell> revealedMines(const State &state);

} // namespace sobremesa::minesquad
