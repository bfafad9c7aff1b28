// Preloaded into a Qt program, it reports the first painted window, and ends the program as soon as
// that has nothing left to do.
#include "tests/bench/process.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <QTimer>

#include <iostream>

namespace {

class FirstPaint : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() != QEvent::Paint)
            return false;
        parent()->removeEventFilter(this);
        // Once the whole window has been painted and sent to the display.
        QTimer::singleShot(0, [] {
            std::cout << std::fixed << sobremesa::bench::clockMilliseconds() << ' ';
            // Each turn of the loop does what the one before left for later.
            for (int turn = 0; turn < 5; ++turn)
                QCoreApplication::processEvents();
            std::cout << sobremesa::bench::clockMilliseconds() << ' '
                      << sobremesa::bench::residentMiB() << std::endl;
            QThreadPool::globalInstance()
                ->waitForDone(); // The covers may be on their way to the cache.
            std::_Exit(0);
        });
        return false;
    }
};

void watchForPaint()
{
    QCoreApplication::instance()->installEventFilter(new FirstPaint(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchForPaint)
