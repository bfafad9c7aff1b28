#include "core/match/record.h"

namespace sobremesa {

void CommandList::append(const QString &command, int times)
{
    if (!m_runs.isEmpty() && m_runs.constLast().command == command)
        m_runs.last().times += times;
    else
        m_runs.append({command, times});
    m_size += times;
}

} // namespace sobremesa
