// Preloaded into a Qt program, it prints each time that the GUI thread was away from its event
// loop for longer than ever before: "stall MILLISECONDS". SIGUSR2 makes it start counting anew.
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTimer>

#include <csignal>
#include <iostream>

namespace {

std::atomic<qint64> longestStall = 0;

void watchForStalls()
{
    std::signal(SIGUSR2, [](int /*signal*/) { longestStall = 0; });
    auto *timer = new QTimer(QCoreApplication::instance());
    timer->setTimerType(Qt::PreciseTimer);
    QObject::connect(timer, &QTimer::timeout, [since = QElapsedTimer()]() mutable {
        const qint64 gap = since.isValid() ? since.elapsed() : 0;
        since.start();
        if (gap > longestStall) {
            longestStall = gap;
            std::cout << "stall " << gap << std::endl;
        }
    });
    // Queued, since there is no event loop yet.
    QMetaObject::invokeMethod(
        timer, [timer] { timer->start(2); }, Qt::QueuedConnection);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchForStalls)
