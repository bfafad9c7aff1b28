#pragma once

#include "ui/common/game_module.h"

namespace sobremesa::monopolio {

GameModule gameModule();

} // namespace sobremesa::monopolio
