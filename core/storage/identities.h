#pragma once

#include "core/match/player_book.h"

#include <QHash>

namespace sobremesa {

/// Sorts the players of several computers into people, whatever order they come in. Two are one if
/// they have one id, or one name and a group in common, or one name and no group at all. One with
/// no group is also the only other person of that name, if there is just one.
///
/// `ours` are this computer's, and `merged` has the ids known to be someone else's now.
QList<QList<Player>> sortIntoPeople(const QList<Player> &ours, const QList<Player> &theirs,
                                    const QHash<PlayerId, PlayerId> &merged);

} // namespace sobremesa
