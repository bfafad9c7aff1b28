#pragma once

#include "ui/common/game_module.h"

namespace sobremesa::viuda {

GameModule gameModule();

} // namespace sobremesa::viuda
