#include "core/text/headway.h"

#include <QCoreApplication>

#include <algorithm>

namespace sobremesa {

Cancelled::Cancelled() : Error(QCoreApplication::translate("Headway", "It was cancelled.")) {}

void Headway::report(qint64 done, qint64 total)
{
    if (isCancelled())
        throw Cancelled();
    if (total <= 0)
        return;
    done = std::clamp<qint64>(done, 0, total);
    m_fraction = static_cast<double>(done) / static_cast<double>(total);
    if (m_listener)
        m_listener(done, total);
}

std::optional<double> Headway::fraction() const
{
    const double fraction = m_fraction;
    return fraction < 0 ? std::nullopt : std::optional(fraction);
}

} // namespace sobremesa
