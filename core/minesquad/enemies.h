#pragma once

#include "core/minesquad/state.h"
#include "core/minesquad/ways.h"

// The part of the rules that is about enemies and bullets. It is never given the mines, so
// the autoplayer may use it to foresee where enemies go.
namespace sobremesa::minesquad::detail {

void postEnemies(View &view);
void advanceEnemies(View &view, Random &luck, Events &events, Ways *ways = nullptr);
void advanceShots(View &view, Events &events);

} // namespace sobremesa::minesquad::detail
