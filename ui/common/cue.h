#pragma once

#include <string_view>

namespace sobremesa {

/// A sound, by the name of its file in resources/sounds. Each game names its own in sounds.h.
struct Cue {
    std::string_view name;

    bool operator==(const Cue &) const = default;
};

/// Those of the frame around every game.
namespace cue {
constexpr Cue tap{"tap"};
constexpr Cue refuse{"refuse"};
constexpr Cue win{"win"};
constexpr Cue lose{"lose"};
} // namespace cue

} // namespace sobremesa
