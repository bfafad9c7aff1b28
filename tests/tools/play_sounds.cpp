// Plays through the real SoundBoard, for tests/system/sound:
//
//   play_sounds MILLISECONDS NAME...
//
// plays each effect of resources/sounds, that long after the one before and the first at once, and
// prints what that cost the main thread.

#include "ui/common/sound_board.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QTemporaryDir>

namespace sobremesa {
namespace {

using namespace std::chrono_literals;

template <typename Work>
double millisecondsOf(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void playAll(const QByteArrayList &sounds, std::chrono::milliseconds gap)
{
    const QTemporaryDir folder;
    Preferences preferences(folder.filePath("settings.ini"));
    SoundBoard board(preferences);

    QElapsedTimer sinceBeat;
    qint64 longestBeat = 0;
    QTimer heart;
    heart.callOnTimeout([&] { longestBeat = std::max(longestBeat, sinceBeat.restart()); });
    heart.start(1ms);
    sinceBeat.start();

    const double opening = millisecondsOf([&] { board.open(); });
    QList<double> calls;
    QTimer next;
    next.setTimerType(Qt::PreciseTimer);
    const auto playNext = [&] {
        calls.append(millisecondsOf([&] { board.playCue({sounds[calls.size()].constData()}); }));
        if (calls.size() == sounds.size()) {
            next.stop();
            QTimer::singleShot(2500ms, &QCoreApplication::quit);
        }
    };
    next.callOnTimeout(playNext);
    next.start(gap);
    playNext();
    QCoreApplication::exec();

    std::ranges::sort(calls);
    std::printf("open() %.2f ms; play() median %.2f ms, longest %.2f ms; longest stall %d ms\n",
                opening, calls[calls.size() / 2], calls.last(), static_cast<int>(longestBeat));
}

} // namespace
} // namespace sobremesa

int main(int argc, char **argv)
{
    using namespace sobremesa;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QStringList names = arguments.mid(2);
    QByteArrayList sounds;
    for (const QString &name : names) {
        if (QFileInfo::exists(":/sounds/" + name + ".wav"))
            sounds.append(name.toLatin1());
    }
    if (sounds.isEmpty() || sounds.size() != names.size()) {
        std::fputs("Usage: play_sounds MILLISECONDS NAME...\n", stderr);
        return 2;
    }
    playAll(sounds, std::chrono::milliseconds(arguments[1].toInt()));
    return 0;
}
