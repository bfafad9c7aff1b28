#pragma once

#include "core/match/game_rules.h"

namespace sobremesa {

/// Of every game in games.cmake.
QList<GameRules> allGameRules();
QStringList allGameIds();

} // namespace sobremesa
