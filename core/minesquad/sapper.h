#pragma once

#include "core/minesquad/state.h"

// The part of the rules that is about the sapper.
namespace sobremesa::minesquad::detail {

void placeSapper(State &state);
void addItem(State &state);
void advanceSapper(State &state, const Input &input, Events &events);

/// From an obstacle or an enemy, unless a shield or a recent hit spares the sapper.
void graze(View &view, int energy, Events &events);

} // namespace sobremesa::minesquad::detail
