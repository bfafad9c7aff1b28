#pragma once

#include "core/match/game_rules.h"
#include "core/storage/gathering.h"

// Adding other computers' data to this one's. Unlike a restore, it takes nobody away, and knows
// people by their names and groups.
namespace sobremesa::pooling {

struct Report {
    int playersAdded = 0;
    int resultsAdded = 0; ///< One for each person in each match.
    int savesAdded = 0;
    int groupsAdded = 0;
    int playersKnown = 0;
    int playersRemovedHere = 0; ///< They stay so.

    /// A line for each of those.
    [[nodiscard]] QStringList lines() const;
};

/// All or nothing. Throws Error.
Report merge(Database &database, const Gathering &gathering, const ValueJoin &join);
/// What merge() would report. Nothing changes.
Report preview(Database &database, const Gathering &gathering, const ValueJoin &join);

} // namespace sobremesa::pooling
