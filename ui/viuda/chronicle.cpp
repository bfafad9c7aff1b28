#include "ui/viuda/chronicle.h"

#include "ui/viuda/wording.h"

namespace sobremesa::viuda {

void Chronicle::beginAnew()
{
    clear();
    m_logged = 0;
}

std::span<const Event> Chronicle::catchUp(std::span<const Event> events, const QStringList &names)
{
    if (m_logged >= events.size())
        return {};
    // Each event is a line at least, and the log keeps only so many.
    const auto fresh =
        events.last(std::min<std::size_t>(events.size() - m_logged, maximumBlockCount()));
    m_logged = events.size();
    addTogether([&] {
        for (const Event &event : fresh) {
            QStringList lines = Wording::event(event, names);
            if (std::holds_alternative<Dealt>(event) || std::holds_alternative<Showdown>(event))
                addHeading(lines.takeFirst());
            for (const QString &line : lines)
                addLine(line);
        }
    });
    return fresh;
}

} // namespace sobremesa::viuda
