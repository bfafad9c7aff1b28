#pragma once

#include <QFile>

#include <chrono>

// Figures of a process, as Linux gives them.
namespace sobremesa::bench {

/// The same clock in every process.
inline double clockMilliseconds()
{
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double, std::milli>(now).count();
}

inline double statusFigure(const QByteArray &key)
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf('\n' + key) + key.size() + 2)
        .simplified()
        .split(' ')
        .first()
        .toDouble();
}

inline double residentMiB()
{
    return statusFigure("VmRSS") / 1024;
}

} // namespace sobremesa::bench
