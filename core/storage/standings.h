#pragma once

#include "core/match/player_book.h"
#include "core/match/result.h"
#include "core/storage/database.h"

// Running totals, kept with every result so that showing them never reads the whole history.
namespace sobremesa::standings {

/// One player in one mode of one game. Marked matches (assisted, or with a chosen seed) count
/// only in their own two figures.
struct Standing {
    Player player;
    QString game;
    QString mode;
    int played = 0;
    int won = 0;
    int markedPlayed = 0;
    int markedWon = 0;
    int streak = 0;
    int bestStreak = 0;
    Figures lowest;
    Figures highest;
};

void count(Database &database, PlayerId player, const QString &game, const QString &mode,
           const SeatResult &result, bool marked);

/// From every stored result.
void countAnew(Database &database);

/// Those with an unmarked match in that mode, in no order.
QList<Standing> inMode(Database &database, const QString &game, const QString &mode);
QList<Standing> ofPlayer(Database &database, PlayerId player);
QList<Standing> all(Database &database);

/// The game and mode of the latest match that counts for a leaderboard, or two empty strings.
std::pair<QString, QString> latestBoard(Database &database);

/// The same for the latest match of all those whose board has someone on it.
std::pair<QString, QString> lastPlayedBoard(Database &database);

/// Figures as the database holds them.
QString toText(const Figures &figures);
Figures fromText(const QVariant &text);
/// A row of results has, among its figures, a mark if that person alone had help.
QString resultText(Figures figures, bool assisted);
bool isAssisted(const QVariant &figures);
/// From those two columns of a row of results.
SeatResult resultFrom(const QVariant &outcome, const QVariant &figures);

} // namespace sobremesa::standings
