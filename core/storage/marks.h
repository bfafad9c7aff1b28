#pragma once

#include "core/match/game_rules.h"
#include "core/match/player_book.h"
#include "core/storage/matches.h"
#include "core/workbook/table_file.h"

// Results as a teacher wants them: for a group, a game and some dates.
namespace sobremesa::marks {

/// One figure over a pupil's matches that had no help and no chosen seed.
struct Tally {
    qint64 lowest = 0;
    qint64 highest = 0;
    double sum = 0;
    int count = 0;
};

struct Pupil {
    Player player;
    int played = 0;
    int won = 0;
    int marked = 0; ///< Of those played, with help or a chosen seed.
    QDateTime lastPlayed;
    QMap<QString, int> playedByGame;
    QMap<QString, Tally> figures;
};

/// Each of these players, in their order, whether or not they have played.
QList<Pupil> sheet(Database &database, const QList<Player> &players, const matches::Scope &scope);

/// A row for each person in each match, the oldest first, under headings that are never translated.
/// The rules are for working out places.
TableRows everyResult(Database &database, const matches::Scope &scope,
                      const QList<GameRules> &games);

} // namespace sobremesa::marks
