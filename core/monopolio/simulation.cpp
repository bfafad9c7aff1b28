#include "core/monopolio/simulation.h"

namespace sobremesa::monopolio {

Simulation::Simulation(const Experiment &experiment, int threads)
    : m_experiment(experiment), m_tally(experiment)
{
    for (int i = 0; i < threads; ++i)
        m_threads.emplace_back(QThread::create([this] { work(); }))->start(QThread::LowPriority);
}

Simulation::~Simulation()
{
    cancel();
    wait();
}

bool Simulation::wait(QDeadlineTimer deadline)
{
    return std::ranges::all_of(m_threads,
                               [&](const auto &thread) { return thread->wait(deadline); });
}

Tally Simulation::tally() const
{
    const QMutexLocker lock(&m_mutex);
    return m_tally;
}

void Simulation::work()
{
    // A few milliseconds: long enough to hide the lock, and short enough for Cancel.
    constexpr qint64 turnsPerBatch = 1'000'000;
    qint64 batch = 1;
    while (!m_cancelled) {
        const qint64 first = m_nextGame.fetch_add(batch);
        if (first >= m_experiment.games)
            return;
        Tally part(m_experiment);
        for (qint64 index = first; index < std::min(first + batch, m_experiment.games); ++index)
            part.playGame(m_experiment, index);
        const QMutexLocker lock(&m_mutex);
        m_tally.add(part);
        batch = std::clamp<qint64>(turnsPerBatch * m_tally.games() / m_tally.turns(), 1, 2 * batch);
    }
}

} // namespace sobremesa::monopolio
