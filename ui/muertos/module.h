#pragma once

#include "ui/common/game_module.h"

namespace sobremesa::muertos {

GameModule gameModule();

} // namespace sobremesa::muertos
