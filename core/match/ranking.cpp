#include "core/match/ranking.h"

#include "core/match/record.h"

namespace sobremesa {

bool isAssisted(const Record &record, Seat seat)
{
    return record.assisted || record.assistedSeats.contains(seat);
}

bool isCounted(const QString &game, const QString &mode)
{
    return game != "muertos" || mode != "thought";
}

bool isRanked(const Record &record, Seat seat)
{
    return !record.chosenSeed && !isAssisted(record, seat);
}

Feats::Feats(QList<SeatResult> results, SeatResult latest)
    : m_earlier(std::move(results)), m_latest(std::move(latest))
{
    if (const qsizetype own = m_earlier.lastIndexOf(m_latest); own >= 0)
        m_earlier.resize(own);
}

bool Feats::isFirstWin() const
{
    return m_latest.outcome == Outcome::Won &&
           std::ranges::count(m_earlier, Outcome::Won, &SeatResult::outcome) == 0;
}

int Feats::streak() const
{
    if (m_latest.outcome != Outcome::Won)
        return 0;
    const auto broken = std::find_if(m_earlier.rbegin(), m_earlier.rend(),
                                     [](const auto &one) { return one.outcome != Outcome::Won; });
    return static_cast<int>(broken - m_earlier.rbegin()) + 1;
}

std::optional<qint64> Feats::beaten(const QString &figure, bool lowerIsBetter) const
{
    const auto beats = [=](qint64 one, qint64 other) {
        return lowerIsBetter ? one < other : one > other;
    };
    std::optional<qint64> best;
    for (const SeatResult &result : m_earlier) {
        const auto value = result.figures.find(figure);
        if (value != result.figures.end() && (!best || beats(*value, *best)))
            best = *value;
    }
    const auto own = m_latest.figures.find(figure);
    return best && own != m_latest.figures.end() && beats(*own, *best) ? best : std::nullopt;
}

} // namespace sobremesa
