#pragma once

#include "ui/shell/window/services.h"

namespace sobremesa {

/// Of that game or of all: the latest first, but those of whoever is playing before the rest.
QList<UnfinishedMatch> unfinishedMatches(const Services &services, const GameModule *only);

} // namespace sobremesa
