#pragma once

#include "ui/common/cue.h"

namespace sobremesa::monopolio::sounds {

constexpr Cue dice{"dice"};
constexpr Cue hop{"hop"};
constexpr Cue salary{"salary"};
constexpr Cue payment{"pay"};

} // namespace sobremesa::monopolio::sounds
