#pragma once

#include "core/minesquad/events.h"
#include "ui/common/cue.h"

#include <optional>

namespace sobremesa::minesquad::sounds {

constexpr Cue shieldEnding{"warning"};
constexpr Cue hint{"guess"};
constexpr Cue record{"record"};
constexpr auto pickerMusic = "picker";
constexpr auto endingMusic = "ending";

/// What a gamepad lets be felt.
struct Jolt {
    qreal strength = 0;
    int milliseconds = 0;
};
Jolt joltOf(const Event &event);

/// None for the end of the level, which is the ending's to sound.
std::optional<Cue> of(const Event &event);

/// The name of a front's piece in resources/music.
const char *musicOf(Front front);

} // namespace sobremesa::minesquad::sounds
