#include "app/window/cabinet.h"
#include "core/match/record_json.h"
#include "core/text/files.h"
#include "tests/bench/process.h"
#include "ui/common/theme.h"
#include "ui/shell/window/game_tab.h"

#include <QApplication>
#include <QTemporaryDir>

#include <ctime>

namespace sobremesa::bench {
namespace {

void settle()
{
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// The game's smallest sample, with guests in its people's seats.
Record sampleOf(const QString &game)
{
    const QDir folder(SOBREMESA_SAMPLES "/" + game);
    const QString path =
        folder.entryInfoList({"*.sobremesa"}, QDir::Files, QDir::Size).last().filePath();
    Record record = readRecord(readFile(path, recordLimitInMiB));
    for (Participant &seat : record.seats)
        seat = seat.isComputer() ? seat : Participant{};
    return record;
}

GameTab &begin(Cabinet &cabinet, const Record &record)
{
    cabinet.window.showGame(record.game);
    const auto tabs = cabinet.window.findChildren<GameTab *>();
    GameTab &tab = **std::ranges::find_if(tabs, &GameTab::isVisible);
    cabinet.window.setNextSeed(record.seed);
    emit qobject_cast<GamePage *>(&tab.page())->matchRequested({record.seats, record.setup});
    return tab;
}

/// With its page listening, and every checkpoint stored.
void playWhole(Cabinet &cabinet, const Record &record)
{
    Match &match = *begin(cabinet, record).match();
    for (const auto &[command, times] : record.commands.runs()) {
        for (int time = 0; time < times; ++time)
            match.playRecorded(command);
    }
    if (!match.isFinished())
        qFatal("The sample of %s did not play to its end.", qPrintable(record.game));
    settle();
}

void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void measureRest(const QString &place)
{
    runFor(1500);
    const double wakes = statusFigure("voluntary_ctxt_switches");
    const std::clock_t start = std::clock();
    runFor(2000);
    std::printf("at rest for 2 s, %s: %.1f ms of CPU, %.0f wake-ups\n", qPrintable(place),
                1000.0 * (std::clock() - start) / CLOCKS_PER_SEC,
                statusFigure("voluntary_ctxt_switches") - wakes);
}

void measure(Cabinet &cabinet)
{
    measureRest("home");
    QList<Record> samples;
    for (const GameModule &game : cabinet.games)
        samples.append(sampleOf(game.rules.id));
    for (int played = 1; played <= 1000; ++played) {
        playWhole(cabinet, samples[played % samples.size()]);
        if (played == 20 || played % 200 == 0)
            std::printf("after %4d matches: %.1f MiB\n", played, residentMiB());
    }
    for (Record &record : samples) {
        record.seats.first() = {};
        begin(cabinet, record);
        measureRest(record.game + " waiting for a person");
    }
}

} // namespace
} // namespace sobremesa::bench

int main(int argc, char **argv)
{
    using namespace sobremesa;
    const QApplication application(argc, argv);
    applyTheme();
    Language language;
    language.setCode("es");
    const QTemporaryDir data;
    Cabinet cabinet(DataFolder(data.path()), language);
    cabinet.preferences.setPacePercent(0);
    cabinet.window.show();
    bench::measure(cabinet);
}
