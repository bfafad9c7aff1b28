#include "core/match/driver.h"

#include "core/match/any_host.h"

namespace sobremesa {
namespace {

std::optional<Seat> seatAt(int index)
{
    return index < 0 ? std::nullopt : std::optional(Seat{index});
}

} // namespace

Driver::Driver(AnyHost &host, QObject *parent) : QObject(parent), m_host(host)
{
    addJobs();
    connect(&host, &AnyHost::played, this, &Driver::review);
    connect(&host, &AnyHost::holderChanged, this, &Driver::dropAll);
}

void Driver::addJobs()
{
    for (int index = table + static_cast<int>(m_jobs.size()); index < m_host.seats().size();
         ++index) {
        Job &job = m_jobs[index];
        job.pause.setSingleShot(true);
        job.thinker.setParent(this);
        connect(&job.pause, &QTimer::timeout, this, [this, index] { act(index); });
    }
}

void Driver::set(bool &flag, bool value)
{
    if (std::exchange(flag, value) != value)
        review();
}

void Driver::setRushing(bool rushing)
{
    if (std::exchange(m_isRushing, rushing) != rushing)
        dropAll();
}

void Driver::dropAll()
{
    addJobs();
    for (auto &entry : m_jobs)
        entry.second.moveNumber = -2;
    review();
}

bool Driver::isWanted(int index) const
{
    if (!m_isRunning || m_host.isFinished())
        return false;
    if (index == table)
        return m_host.movesByItself() || (m_isUnattended && !m_host.firstDue());
    return m_host.isDue({index}) && m_host.isPlayedByBot({index});
}

void Driver::review()
{
    for (auto &[index, job] : m_jobs) {
        const int number = !m_isHeld && isWanted(index) ? m_host.moveNumber(seatAt(index)) : -1;
        if (std::exchange(job.moveNumber, number) == number)
            continue;
        job.pause.stop();
        job.thinker.drop();
        if (number >= 0) {
            const int pause = m_host.pauseFor(seatAt(index)) * m_pacePercent / 100 / m_speed;
            job.pause.start(m_isRushing ? 0 : pause);
        }
    }
}

void Driver::act(int index)
{
    // A few milliseconds' worth, so that the window stays alive through millions.
    constexpr int movesInASlice = 100'000;
    if (!m_isRushing || !m_host.rush(movesInASlice))
        m_jobs[index].thinker.begin(m_host.moveFor(seatAt(index)));
}

bool Driver::hurry()
{
    const auto due =
        std::ranges::find_if(m_jobs, [this](const auto &entry) { return isWanted(entry.first); });
    if (due == m_jobs.end())
        return false;
    m_host.moveFor(seatAt(due->first)).think()();
    return true;
}

} // namespace sobremesa
