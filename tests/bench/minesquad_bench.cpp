// The time to lay a field, and to play and draw a tick of level 9 in the real window.

#include "app/window/cabinet.h"
#include "core/minesquad/autoplayer.h"
#include "core/minesquad/match.h"
#include "tests/bench/timing.h"
#include "ui/common/theme.h"
#include "ui/minesquad/controls.h"
#include "ui/minesquad/field_view.h"
#include "ui/minesquad/minesquad_page.h"

#include <QApplication>
#include <QGraphicsPixmapItem>
#include <QPushButton>
#include <QTemporaryDir>

#include <cstdio>

namespace {

using namespace sobremesa;
using namespace sobremesa::minesquad;
using bench::Timings;

constexpr int turnFrames = 200;
constexpr int ticksBetweenBlasts = 15 * ticksPerSecond;

void timeFields()
{
    Timings timings;
    for (int level = 1; level <= levelCount; ++level) {
        for (Seed seed = 0; seed < 200; ++seed)
            timings.measure([&] { newSetup({.level = level}, seed); });
    }
    std::printf(
        "A field, with reading its map: median %.2f ms, 99th percentile %.2f ms, worst %.2f ms\n",
        timings.median(), timings.percentile(99), timings.percentile(100));
}

void settle()
{
    for (int turn = 0; turn < 5; ++turn)
        QCoreApplication::processEvents();
}

/// The window is resized until the field itself has that size.
void fitField(QWidget &window, const FieldView &field, QSize size)
{
    for (int attempt = 0; attempt < 40 && field.size() != size; ++attempt) {
        window.resize(window.size() + size - field.size());
        settle();
    }
    if (field.size() != size)
        qFatal("The field cannot be given its size.");
}

void timeCopies(FieldView &field, int frames, Timings &timings)
{
    QPixmap pixmap(field.size());
    pixmap.fill(Qt::darkYellow);
    QGraphicsScene plain(field.rect());
    plain.addPixmap(pixmap);
    QGraphicsScene *own = field.scene();
    field.setScene(&plain);
    settle();
    for (int frame = 0; frame < frames; ++frame) {
        timings.measure([&] {
            field.viewport()->update();
            QCoreApplication::processEvents();
        });
    }
    field.setScene(own);
    settle();
}

void timeFrames(Language &language, QSize size, Sapper sapper)
{
    const QTemporaryDir folder;
    Cabinet cabinet(DataFolder(folder.path()), language);
    cabinet.window.show();
    cabinet.window.setNextSeed(1);
    cabinet.window.showGame("minesquad");
    settle();
    auto &page = *cabinet.window.findChild<MineSquadPage *>();
    auto &field = *page.findChild<FieldView *>();
    auto &clock = *page.findChild<TickClock *>();
    clock.advanceBy({});
    const Options options{.level = levelCount, .sapper = sapper};
    emit qobject_cast<GamePage *>(page.parent())
        ->matchRequested({{Participant{}}, toJson(options)});
    page.findChild<QPushButton *>("go")->click();
    fitField(cabinet.window, field, size);

    // The autoplayer plays a copy of the level, outside the timing, and its moves go to the window.
    State state = start(newSetup(options, 1), 1);
    Autoplayer player(state.view);
    Timings frames;
    Timings copies;
    int scrolled = 0;
    for (Events events; state.view.minesLeft > 1;) {
        const Input input = player.decide();
        play(state, input, events);
        if (input.action)
            page.findChild<Controls *>()->perform(*input.action);
        // The autoplayer sets off no mine, and this is far more than anyone could.
        if (state.view.tick % ticksBetweenBlasts == 0)
            field.showEffectOf(Exploded{state.view.sapper.cell});
        const QRectF before = field.rectOf({});
        Timings one;
        one.measure([&] {
            clock.advanceBy(tickLength);
            QCoreApplication::processEvents();
        });
        if (!clock.isRunning())
            qFatal("The level has stopped.");
        if (field.rectOf({}) != before) {
            frames.add(one.median());
            // The two are taken in turns, so that whatever else the machine does falls on both.
            if (++scrolled % turnFrames == 0)
                timeCopies(field, turnFrames, copies);
        }
    }
    std::printf("%4d×%-4d %s, %d scrolling frames: median %.3f ms, 99th percentile %.3f ms; "
                "copy %.3f and %.3f ms; ratios %.2f and %.2f\n",
                size.width(), size.height(), sapperIds[static_cast<int>(sapper)], scrolled,
                frames.median(), frames.percentile(99), copies.median(), copies.percentile(99),
                frames.median() / copies.median(), frames.percentile(99) / copies.percentile(99));
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    applyTheme();
    Language language;
    language.setCode("en");
    timeFields();
    for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)}) {
        for (const Sapper sapper : {Sapper::Blaze, Sapper::Piper})
            timeFrames(language, size, sapper);
    }
}
