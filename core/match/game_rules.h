#pragma once

#include "core/match/match.h"
#include "core/text/headway.h"

#include <QCoreApplication>

#include <functional>
#include <limits>
#include <memory>

namespace sobremesa {

struct Books;

/// A game as the code that names no game sees it. Each core/NAME provides `NAME::gameRules()`.
struct GameRules {
    QString id;
    /// Raised when a change of behaviour would make an old record play differently.
    int version = 1;
    /// The record's match before its first move. Throws Error for a setup that it cannot play.
    std::unique_ptr<Match> (*start)(const Record &) = nullptr;
    /// For rules that let a match go round in circles: a longer record is refused unplayed.
    int mostMoves = std::numeric_limits<int>::max();
    /// One value for a player who has two under a key (given without "ID/"), as when a backup is
    /// restored after they have played on. By default the later stands.
    QString (*joinValues)(const QString &key, const QString &earlier,
                          const QString &later) = nullptr;
    /// Why this player may not see that match yet, or nothing.
    QString (*whyHidden)(const Record &, PlayerId viewer, const Books &) = nullptr;
    /// The earliest version that can play a new record's seats and setup. By default the latest.
    int (*versionOf)(const Record &) = nullptr;
    /// Whether `start` may take long enough for that record to be felt in the window.
    bool (*startsSlowly)(const Record &) = nullptr;

    [[nodiscard]] Record newRecord(const QList<Participant> &seats, const QJsonObject &setup,
                                   Seed seed) const;
};

/// The same for any of these games' keys, given whole.
using ValueJoin =
    std::function<QString(const QString &key, const QString &earlier, const QString &later)>;
ValueJoin joinValuesOf(const QList<GameRules> &games);

template <typename GameMatch>
std::unique_ptr<Match> startMatch(const Record &record)
{
    return std::make_unique<GameMatch>(record);
}

/// Plays a record into a fresh match, a move at a time. Throws Error for anything wrong with it.
class Replay
{
    Q_DECLARE_TR_FUNCTIONS(Replay)

public:
    Replay(const GameRules &rules, Record record);

    /// The rules of the record's game.
    static const GameRules &rulesFor(const Record &record, const QList<GameRules> &games);

    /// The match after the record's last move, which must lead to the result that it states.
    static std::unique_ptr<Match> whole(const GameRules &rules, const Record &record);
    /// Like any QObject, the match belongs to the thread that calls this.
    static std::unique_ptr<Match> whole(const GameRules &rules, const Record &record,
                                        Headway &headway);

    [[nodiscard]] Match &match() const { return *m_match; }
    [[nodiscard]] int position() const { return m_match->moveCount(); }
    [[nodiscard]] int length() const { return m_record.commands.size(); }

    /// Forwards only, and no further than the end.
    void advanceTo(int position);
    void advanceTo(int position, Headway &headway);
    /// To the last move, which must lead to the result that the record states.
    void advanceToEnd(Headway &headway);

private:
    Record m_record;
    std::unique_ptr<Match> m_match;
    qsizetype m_run = 0;
    int m_playedOfRun = 0;
    bool m_isUnseen = false; ///< Nobody has been given the match yet.
};

} // namespace sobremesa
