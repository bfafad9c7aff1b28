#pragma once

#include "core/minesquad/events.h"
#include "ui/common/cue.h"

#include <optional>

namespace sobremesa::minesquad::sounds {

constexpr Cue shieldEnding{"warning"};
constexpr Cue hint{"guess"};

/// None for the end of the level, which is the ending's to sound.
std::optional<Cue> of(const Event &event);

/// The name of a front's loop in resources/music.
const char *musicOf(Front front);

} // namespace sobremesa::minesquad::sounds
