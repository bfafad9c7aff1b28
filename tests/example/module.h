#pragma once

#include "ui/common/game_module.h"

namespace sobremesa::baza {

GameModule gameModule();

} // namespace sobremesa::baza
