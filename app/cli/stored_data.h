#pragma once

#include "app/cli/command.h"

namespace sobremesa::cli {

enum class Intent : std::uint8_t { Read, Write };

/// Does the work on the data folder's database, which is set aside if it turns out to be damaged.
void withDatabase(const Call &call, Intent intent, const std::function<void(Database &)> &work);

/// The work is done and stands by now, so whatever is wrong is left for the next command to find.
void backUpQuietly(const DataFolder &folder, Database &database);

/// From --group, clean; or empty.
QString groupFrom(const Call &call);
/// The same as it is stored. Throws if there is no such group.
QString existingGroupFrom(const Call &call, Database &database);

} // namespace sobremesa::cli
