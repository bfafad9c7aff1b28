#include "app/console.h"

#include <csignal>
#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace sobremesa {
namespace {

#ifdef Q_OS_WIN

/// A console's code page has few of our letters, so it is given UTF-16. False, for a file or a
/// pipe.
bool writeToTerminal(const std::ostream &stream, const QString &text)
{
    // The window has no console of its own, and borrows that of whoever started it.
    [[maybe_unused]] static const bool borrowed = AttachConsole(ATTACH_PARENT_PROCESS);
    const HANDLE handle =
        GetStdHandle(&stream == &std::cout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD unused = 0;
    return GetConsoleMode(handle, &unused) &&
           WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &unused, nullptr);
}

#endif

void write(std::ostream &stream, const QString &text)
{
#ifdef Q_OS_WIN
    if (writeToTerminal(stream, text))
        return;
#endif
    stream << text.toStdString();
}

} // namespace

void reportFailedWrites()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void print(const QString &text)
{
    write(std::cout, text);
}

void printError(const QString &program, const QString &message)
{
    std::cout.flush();
    write(std::cerr, program + ": " + QString(message).replace(u'\n', u' ') + u'\n');
}

void printStatus(const QString &text)
{
#ifdef Q_OS_WIN
    writeToTerminal(std::cerr, text + u'\r');
#else
    if (isatty(STDERR_FILENO) != 0)
        write(std::cerr, text + u'\r');
#endif
}

} // namespace sobremesa
