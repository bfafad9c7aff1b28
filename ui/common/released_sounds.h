#pragma once

#include <array>
#include <cstdint>

// The released way to name a sound, kept for the programs that use it. Nothing is added here:
// a game names its own, with Cue.
namespace sobremesa {

/// Each is the file of that name, in lower case, in resources/sounds.
enum class Sound : std::uint8_t {
    Tap,
    Refuse,
    Guess,
    Loss,
    Win,
    Lose,
    Dice,
    Hop,
    Salary,
    Pay,
    Deal,
    Card,
    Knock,
    Step,
    Beacon,
    Explosion,
    Shot,
    Hit,
    Defeat,
    Warning,
    Hurt,
    Item,
    Power,
};

inline constexpr auto soundNames =
    std::array{"tap",    "refuse", "guess",  "loss",    "win",   "lose", "dice",   "hop",
               "salary", "pay",    "deal",   "card",    "knock", "step", "beacon", "explosion",
               "shot",   "hit",    "defeat", "warning", "hurt",  "item", "power"};
static_assert(soundNames.size() == static_cast<std::size_t>(Sound::Power) + 1);

} // namespace sobremesa
