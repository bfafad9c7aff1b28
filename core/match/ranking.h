#pragma once

#include "core/match/result.h"

#include <optional>

namespace sobremesa {

struct Record;

/// Whether the seat has had help, by itself or with the whole match.
bool isAssisted(const Record &record, Seat seat);

/// Whether the seat's result goes on the boards: it had no help, and the seed was not chosen.
bool isRanked(const Record &record, Seat seat);

/// False for the one mode in which the person only answers, while the computer guesses their
/// number. Its results are stored as won or lost, and are neither.
bool isCounted(const QString &game, const QString &mode);

/// What makes a result stand out among a player's earlier ones in its mode.
class Feats
{
public:
    /// `results` are the player's ranked ones, the oldest first, with this one among them.
    Feats(QList<SeatResult> results, SeatResult latest);

    [[nodiscard]] bool isFirstWin() const;
    /// Wins in a row, this one included.
    [[nodiscard]] int streak() const;
    /// The best that this figure had been, if the result beats it.
    [[nodiscard]] std::optional<qint64> beaten(const QString &figure, bool lowerIsBetter) const;

private:
    QList<SeatResult> m_earlier;
    SeatResult m_latest;
};

} // namespace sobremesa
