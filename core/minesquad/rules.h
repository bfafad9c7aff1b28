#pragma once

#include "core/minesquad/state.h"

namespace sobremesa::minesquad {

enum class Refusal : std::uint8_t { GameOver };

State start(const Setup &setup, Seed seed);

/// One tick.
std::optional<Refusal> play(State &state, const Input &input, Events &events);

/// The mines that were never found, once the level is over.
std::vector<Cell> revealedMines(const State &state);

} // namespace sobremesa::minesquad
