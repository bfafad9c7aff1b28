#pragma once

#include "ui/common/cue.h"

namespace sobremesa::muertos::sounds {

constexpr Cue counts{"guess"};
constexpr Cue lostLife{"loss"};
constexpr Cue otherMove{"card"};

} // namespace sobremesa::muertos::sounds
