#pragma once

#include "core/match/record.h"
#include "core/muertos/options.h"
#include "core/muertos/rules.h"

namespace sobremesa::muertos {

/// The released name.
using Terms = Options;

} // namespace sobremesa::muertos
