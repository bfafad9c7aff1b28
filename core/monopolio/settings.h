#pragma once

// The released name of this header.
#include "core/monopolio/options.h"
