#include "core/storage/write_queue.h"

namespace sobremesa {

bool WriteQueue::add(Write write)
{
    const QMutexLocker lock(&m_mutex);
    const auto same = std::ranges::find(m_entries, write.key, &Write::key);
    if (same == m_entries.end())
        m_entries.append(std::make_shared<Write>(std::move(write)));
    else if ((*same)->subject != Write::Subject::Result)
        *same = std::make_shared<Write>(std::move(write));
    else
        return false;
    return true;
}

void WriteQueue::remove(const Entry &written)
{
    const QMutexLocker lock(&m_mutex);
    m_entries.removeOne(written);
}

void WriteQueue::clear()
{
    const QMutexLocker lock(&m_mutex);
    m_entries.clear();
}

QList<WriteQueue::Entry> WriteQueue::entries() const
{
    const QMutexLocker lock(&m_mutex);
    return m_entries;
}

} // namespace sobremesa
