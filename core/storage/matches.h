#pragma once

#include "core/match/record.h"
#include "core/storage/database.h"

#include <QDateTime>

#include <limits>

// The tables of unfinished matches (saves) and of those that have ended.
namespace sobremesa::matches {

/// One person's part in a match. A guest has no id and no name.
struct Part {
    Seat seat;
    PlayerId player = noPlayer;
    QString name;
    SeatResult result;
    bool assisted = false; ///< By themselves, in a match that is not so as a whole.
};

/// A match as lists show it, without reading its record.
struct Summary {
    QString id;
    QString game;
    QString mode;
    QDateTime time;
    bool assisted = false;
    bool chosenSeed = false;
    QList<Part> people;

    QString slot;  ///< Of a save.
    int moves = 0; ///< Of a save; 0 until a person has moved.

    qint64 number = 0; ///< Of an ended match; later ones have higher numbers.
    bool abandoned = false;

    /// Whether that person's result goes on the boards.
    [[nodiscard]] bool ranks(const Part &part) const
    {
        return !assisted && !chosenSeed && !part.assisted;
    }
    [[nodiscard]] bool has(PlayerId player) const
    {
        return std::ranges::count(people, player, &Part::player) > 0;
    }
};

/// Names a game and a set of people, whatever their seats. They may have several unfinished
/// matches.
QString slotOf(const QString &game, const QList<Participant> &seats);

/// Saves an unfinished match. A finished one gets its results, once, and loses its save, all in
/// one transaction. A match never goes back: not once it has ended, nor to fewer moves.
void store(Database &database, const Record &record, const QString &mode);
/// The same, with the mode, time and moves of its summary. False if the database was further on.
bool storeAs(Database &database, const Record &record, const Summary &summary);

/// As unfinished() would give it once it is stored.
Summary summaryOf(const Record &record, const QString &mode, const QDateTime &time);
/// The record with the ids and present names of the summary's people.
Record withPeople(Record record, const Summary &summary);

/// Works out each save's slot anew, from the people in it.
void assignSlots(Database &database);

/// Removes a save. Once a person has moved, it is a loss for each person in it.
void abandon(Database &database, const QString &id);

/// The latest first.
QList<Summary> unfinished(Database &database);

/// Which ended matches are wanted. What is empty or null narrows nothing.
struct Scope {
    QString group;
    QString game;
    QString mode;
    QDate from; ///< Both days count, in local time.
    QDate to;

    /// For the columns of `matches`, and for `player`. They append the values to bind.
    [[nodiscard]] QString condition(QVariantList &values) const;
    [[nodiscard]] QString conditionOnPlayer(QVariantList &values) const;
};

struct Filter {
    PlayerId player = noPlayer; ///< Or everyone.
    QString game;               ///< Or every game and mode.
    QString mode;
    qint64 before = std::numeric_limits<qint64>::max(); ///< A match's number, for paging.
    int most = 100;
    Scope scope;
};
/// The latest first.
QList<Summary> ended(Database &database, const Filter &filter);

struct Counted {
    QString match;
    SeatResult result;

    bool operator==(const Counted &) const = default;
};
/// How the player did in each match of that mode that counts in the records, the oldest first.
QList<Counted> countedResults(Database &database, PlayerId player, const QString &game,
                              const QString &mode);

/// Of a saved or an ended match, with its people's ids and present names. Throws Error.
Record load(Database &database, const QString &id);
/// Also throws if the match has ended, as it may have in another window.
Record loadUnfinished(Database &database, const QString &id);

} // namespace sobremesa::matches
