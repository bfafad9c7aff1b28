#include "core/match/clock.h"

#include <utility>

namespace sobremesa {

Clock::Clock()
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Clock::look);
    // Reading the time zone can wait until the window is up.
    m_timer.start(std::chrono::seconds(1));
}

QDateTime Clock::now() const
{
    return QDateTime::fromMSecsSinceEpoch(QDateTime::currentMSecsSinceEpoch() + m_offset);
}

void Clock::setNow(const QDateTime &now)
{
    m_offset = now.toMSecsSinceEpoch() - QDateTime::currentMSecsSinceEpoch();
    look();
}

void Clock::look()
{
    // A timer stands still while the computer sleeps, and knows nothing of a clock that is reset.
    constexpr qint64 longestWait = 60'000;
    const QDateTime time = now();
    const qint64 toMidnight = time.msecsTo(time.date().addDays(1).startOfDay());
    m_timer.start(static_cast<int>(std::clamp<qint64>(toMidnight, 1, longestWait)));
    if (std::exchange(m_day, time.date()) != time.date())
        emit dayChanged();
}

} // namespace sobremesa
