#include "ui/common/tick_clock.h"

#include <utility>

namespace sobremesa {

using namespace std::chrono_literals;

TickClock::TickClock(QObject *parent) : QObject(parent)
{
    m_elapsed.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const Duration now(m_elapsed.nsecsElapsed());
        const Duration time = now - std::exchange(m_lastLook, now);
        if (!m_isManual)
            pass(time);
    });
}

void TickClock::start(Duration period)
{
    m_period = period;
    m_owed = {};
    m_lastLook = Duration(m_elapsed.nsecsElapsed());
    m_timer.start(16ms);
}

qreal TickClock::fraction() const
{
    return std::min(1.0, static_cast<qreal>(m_owed.count()) / static_cast<qreal>(m_period.count()));
}

void TickClock::advanceBy(Duration time)
{
    m_isManual = true;
    if (isRunning())
        pass(time);
}

void TickClock::pass(Duration time)
{
    // After a stall, or with the lid closed, the game must not race to catch up.
    m_owed += std::min<Duration>(time, 100ms);
    while (isRunning() && m_owed >= m_period) {
        m_owed -= m_period;
        emit tick();
    }
    emit frame();
}

} // namespace sobremesa
