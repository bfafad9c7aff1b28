#pragma once

#include "core/monopolio/tally.h"

#include <QMutex>
#include <QThread>

#include <atomic>
#include <memory>

namespace sobremesa::monopolio {

/// An experiment under way on threads of its own. It starts when made, and stops when destroyed.
class Simulation
{
public:
    Simulation(const Experiment &experiment, int threads);
    ~Simulation();
    Q_DISABLE_COPY_MOVE(Simulation)

    [[nodiscard]] const Experiment &experiment() const { return m_experiment; }

    /// Games already taken up are finished, so the tally ends as that of a shorter experiment.
    void cancel() { m_cancelled = true; }

    /// Whether every thread has ended, by the deadline.
    bool wait(QDeadlineTimer deadline = QDeadlineTimer::Forever);

    /// Of the games finished so far.
    [[nodiscard]] Tally tally() const;

private:
    void work();

    const Experiment m_experiment;
    std::atomic<qint64> m_nextGame = 0;
    std::atomic<bool> m_cancelled = false;
    mutable QMutex m_mutex;
    Tally m_tally;
    std::vector<std::unique_ptr<QThread>> m_threads;
};

} // namespace sobremesa::monopolio
