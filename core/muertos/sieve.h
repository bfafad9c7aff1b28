#pragma once

#include "core/muertos/code.h"

namespace sobremesa::muertos {

/// Whether possibleSecrets() would find any. It weighs 64 secrets at a time, since a record may
/// ask after each of its answers.
bool someSecretFits(const Attempts &attempts);

} // namespace sobremesa::muertos
