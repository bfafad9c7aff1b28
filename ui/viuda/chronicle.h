#pragma once

#include "core/viuda/view.h"
#include "ui/common/log_view.h"

#include <span>

namespace sobremesa::viuda {

/// The log of a match, which keeps pace with the table rather than with the rules.
class Chronicle : public LogView
{
public:
    using LogView::LogView;

    void beginAnew();
    /// Adds those of the events that it has not logged yet, and returns them.
    std::span<const Event> catchUp(std::span<const Event> events, const QStringList &names);

private:
    std::size_t m_logged = 0;
};

} // namespace sobremesa::viuda
