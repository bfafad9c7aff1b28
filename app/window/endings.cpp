#include "app/window/endings.h"

#include <QApplication>
#include <QSessionManager>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace sobremesa {

#ifdef Q_OS_UNIX

namespace {

/// A signal handler can do little more than write to a pipe.
std::array<int, 2> signalPipe{-1, -1};

void noteSignal(int /*signal*/)
{
    const int error = errno;
    [[maybe_unused]] const auto written = ::write(signalPipe[1], "!", 1);
    errno = error;
}

/// When the display goes, Qt calls exit(). That destroys its thread's variables before any
/// others, so this one's destructor still finds the rest of the program whole.
struct ExitWatch {
    ExitWatch() = default;
    ~ExitWatch()
    {
        if (cabinet != nullptr) {
            cabinet->putAway();
            std::_Exit(1);
        }
    }
    Q_DISABLE_COPY_MOVE(ExitWatch)

    Cabinet *cabinet = nullptr;
};
thread_local ExitWatch exitWatch;

} // namespace

void Endings::watchSignals()
{
    // An export into a pipe whose reader has gone then fails, and says so.
    std::signal(SIGPIPE, SIG_IGN);
    if (::pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return;
    auto *notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this);
    // Not quit(), which asks the window first.
    connect(notifier, &QSocketNotifier::activated, this, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit(0);
    });
    for (const int ending : {SIGTERM, SIGINT, SIGHUP}) {
        // One that was ignored when the program began, as under nohup, stays so.
        if (std::signal(ending, noteSignal) == SIG_IGN)
            std::signal(ending, SIG_IGN);
    }
}

#endif

Endings::Endings(Cabinet &cabinet)
{
#ifndef QT_NO_SESSIONMANAGER
    // The program may be killed as soon as this returns, or the logging out may be called off.
    connect(qApp, &QGuiApplication::commitDataRequest, this, [&cabinet] {
        cabinet.putAway();
        cabinet.window.closeWithoutAskingFromNowOn();
    });
#endif
#ifdef Q_OS_UNIX
    watchSignals();
    exitWatch.cabinet = &cabinet;
#endif
}

Endings::~Endings()
{
#ifdef Q_OS_UNIX
    exitWatch.cabinet = nullptr;
#endif
}

} // namespace sobremesa
