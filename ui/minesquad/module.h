#pragma once

#include "ui/common/game_module.h"

namespace sobremesa::minesquad {

GameModule gameModule();

} // namespace sobremesa::minesquad
