#pragma once

#include "tests/bench/process.h"
#include "tests/bench/timing.h"

#include <QCoreApplication>
#include <QProcess>

namespace sobremesa::bench {

/// A program's time from its start to its first painted window and to its first rest, and its
/// resident memory then.
struct Launches {
    QString program;
    QStringList arguments;
    Timings time;
    Timings atRest;
    Timings memory;

    void once()
    {
        const QString folder = QCoreApplication::applicationDirPath();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        // By name, since a preloaded path cannot hold a space.
        environment.insert("LD_LIBRARY_PATH", folder);
        environment.insert("LD_PRELOAD", "libbench_probe.so");
        environment.insert("QT_QPA_PLATFORM", "xcb");
        QProcess process;
        process.setProcessEnvironment(environment);
        const double start = clockMilliseconds();
        process.start(folder + u'/' + program, arguments);
        process.waitForFinished();
        const QByteArrayList said = process.readAllStandardOutput().simplified().split(' ');
        if (said.size() != 3)
            qFatal("No window was painted: %s", process.readAllStandardError().constData());
        time.add(said[0].toDouble() - start);
        atRest.add(said[1].toDouble() - start);
        memory.add(said[2].toDouble());
    }
};

/// In turns, so that whatever else the machine does falls on both alike.
inline void compare(Launches &first, Launches &second)
{
    for (int run = 0; run < 31; ++run) {
        first.once();
        second.once();
    }
}

} // namespace sobremesa::bench
