#include "core/monopolio/simulation.h"

#include "core/monopolio/lanes.h"

namespace sobremesa::monopolio {

Simulation::Simulation(const Experiment &experiment, int threads)
    : m_experiment(experiment), m_tally(experiment)
{
    for (qint64 scale = 1; m_legs.empty() || m_legs.back().end < experiment.games; scale *= 10) {
        for (const qint64 step : {10, 13, 16, 20, 25, 32, 40, 50, 63, 80}) {
            if (m_legs.empty() || m_legs.back().end < experiment.games)
                m_legs.push_back({std::min(step * scale, experiment.games)});
        }
    }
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

std::vector<Tally::Ends> Simulation::milestones() const
{
    const QMutexLocker lock(&m_mutex);
    std::vector<Tally::Ends> all;
    Tally::Ends soFar;
    for (const Leg &leg : m_legs) {
        soFar.add(leg.played);
        // A leg that is cut short counts once no game that was taken up is still being played.
        if (leg.played.games() == 0 || (soFar.games() != leg.end && soFar.games() != m_nextGame))
            break;
        all.push_back(soFar);
    }
    return all;
}

void Simulation::work()
{
    // A few milliseconds: long enough to hide the lock, and short enough for Cancel.
    constexpr qint64 turnsPerBatch = 1'000'000;
    qint64 batch = 1;
    QMutexLocker lock(&m_mutex);
    while (!m_cancelled && m_nextGame < m_experiment.games) {
        const qint64 first = m_nextGame;
        Leg &leg = *std::ranges::upper_bound(m_legs, first, {}, &Leg::end);
        const qint64 whole = batch < Lanes::width ? batch : batch - batch % Lanes::width;
        const qint64 count = std::min(whole, leg.end - first);
        m_nextGame += count;
        lock.unlock();
        Tally part(m_experiment);
        part.playGames(m_experiment, first, count);
        lock.relock();
        m_tally.add(part);
        leg.played.add(part.ends());
        batch = std::clamp<qint64>(turnsPerBatch * m_tally.games() / m_tally.turns(), 1, 2 * batch);
    }
}

} // namespace sobremesa::monopolio
