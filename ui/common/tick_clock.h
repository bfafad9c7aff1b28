#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>

namespace sobremesa {

/// Fixed steps from a monotonic clock, however unevenly the timer fires. Stopped, it costs nothing.
class TickClock : public QObject
{
    Q_OBJECT

public:
    using Duration = std::chrono::nanoseconds;

    explicit TickClock(QObject *parent);

    void start(Duration period);
    void stop() { m_timer.stop(); }
    [[nodiscard]] bool isRunning() const { return m_timer.isActive(); }

    /// How far it is to the next tick, from 0 to 1.
    [[nodiscard]] qreal fraction() const;

    /// For tests and benchmarks: from now on, time passes only when this is called.
    void advanceBy(Duration time);

signals:
    void tick();
    /// After the ticks that were due, if any: the moment to draw.
    void frame();

private:
    void pass(Duration time);

    QTimer m_timer;
    QElapsedTimer m_elapsed;
    Duration m_lastLook{};
    Duration m_period{1};
    Duration m_owed{};
    bool m_isManual = false;
};

} // namespace sobremesa
