#pragma once

#include "core/monopolio/tally.h"

namespace sobremesa::monopolio {

/// Every figure of a tally, as one CSV table that is never translated. It needs a game at least.
QByteArray figuresCsv(const Experiment &experiment, const Tally &tally);

} // namespace sobremesa::monopolio
