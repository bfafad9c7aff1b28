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

    /// Of the first 10, 13, 16, 20, 25… games, as far as all of those are finished, and at the end
    /// of every game. None depends on the threads.
    [[nodiscard]] std::vector<Tally::Ends> milestones() const;

private:
    /// The games between one milestone and the next.
    struct Leg {
        qint64 end = 0;
        Tally::Ends played;
    };

    void work();

    const Experiment m_experiment;
    std::atomic<bool> m_cancelled = false;
    mutable QMutex m_mutex;
    qint64 m_nextGame = 0;
    Tally m_tally;
    std::vector<Leg> m_legs;
    std::vector<std::unique_ptr<QThread>> m_threads;
};

} // namespace sobremesa::monopolio
