#pragma once

#include "app/arguments.h"
#include "core/monopolio/options.h"

// The options that Monopolio's commands share.
namespace sobremesa::cli {

/// As Command::options has them.
QStringList rulesOptions();
monopolio::Options settingsFrom(const Arguments &options);

/// Whose separators a CSV file gets: the system's with --system-separators, and else C's.
QLocale exportLocale(const Arguments &options);

} // namespace sobremesa::cli
