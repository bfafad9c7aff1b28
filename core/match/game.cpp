#include "core/match/game.h"

namespace sobremesa {

QList<int> placesBy(const QList<qint64> &scores)
{
    QList<int> places;
    for (const qint64 own : scores) {
        const auto ahead = std::ranges::count_if(scores, [=](qint64 other) { return other > own; });
        places.append(static_cast<int>(ahead) + 1);
    }
    return places;
}

Placing placedByOutcome(const QList<SeatResult> &results)
{
    QList<qint64> scores;
    for (const SeatResult &result : results)
        scores.append(static_cast<qint64>(result.outcome));
    return {results, placesBy(scores)};
}

} // namespace sobremesa
