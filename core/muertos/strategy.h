#pragma once

#include "core/muertos/code.h"

namespace sobremesa::muertos {

/// The next guess of the best strategy there is, if the attempts are those of that strategy under
/// some relabelling. Any first guess is. Attempts with a repeat, which told nothing, are skipped.
std::optional<Code> optimalGuess(const Attempts &attempts);

} // namespace sobremesa::muertos
