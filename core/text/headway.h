#pragma once

#include "core/text/error.h"

#include <atomic>
#include <functional>
#include <optional>

namespace sobremesa {

/// Ends work that someone has cancelled.
class Cancelled : public Error
{
public:
    Cancelled();
};

/// How far long work has got, and the way to stop it. Any thread may use it.
class Headway
{
public:
    using Listener = std::function<void(qint64 done, qint64 total)>;

    Headway() = default;
    /// The listener hears each report, on the thread that makes it.
    explicit Headway(Listener listener) : m_listener(std::move(listener)) {}

    /// Throws Cancelled once cancel() has been called. A total of 0 reports nothing.
    void report(qint64 done, qint64 total);

    void cancel() { m_isCancelled = true; }
    [[nodiscard]] bool isCancelled() const { return m_isCancelled; }

    /// From 0 to 1; nothing before the first report.
    [[nodiscard]] std::optional<double> fraction() const;

private:
    Listener m_listener;
    std::atomic<bool> m_isCancelled = false;
    std::atomic<double> m_fraction = -1;
};

} // namespace sobremesa
