#include "tests/ui/shell/scenes.h"

#include "app/game_rules.h"
#include "core/match/record_json.h"
#include "core/text/files.h"
#include "tests/support/samples.h"
#include "ui/common/new_player_dialog.h"
#include "ui/shell/window/tab.h"

#include <QDialog>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>
#include <QUuid>

namespace sobremesa::test {
namespace {

using Visit = std::function<void(const QString &)>;

void visitTabs(QTabBar &tabs, const QString &scene, const Visit &visit)
{
    for (int tab = 0; tab < tabs.count(); ++tab) {
        tabs.setCurrentIndex(tab);
        Window::settle();
        visit(scene + QString::number(tab));
    }
}

void visitDialog(Window &window, const QString &scene, const Visit &visit)
{
    Window::settle();
    auto &dialog = window.get<QDialog>();
    if (auto *tabs = dialog.findChild<QTabBar *>())
        visitTabs(*tabs, scene, visit);
    else
        visit(scene);
    dialog.reject();
    window->window.activateWindow();
    Window::settle();
}

/// What each set-up keeps a click or two away.
void visitSetUps(Window &window, const Visit &visit)
{
    const QList<std::pair<QString, QStringList>> clicks{
        {"muertos", {"mode_duel", "mode_computer", "more", "mode_daily", "mode_solo"}},
        {"monopolio",
         {"negocios", "custom", "annex", "custom", "toBoard", "annex2", "custom", "leaveChecker"}},
        {"viuda", {"seats5", "seats9", "potAndLife", "annex", "newMatch"}}};
    for (const auto &[game, names] : clicks) {
        window.openGame(game);
        for (const QString &name : names) {
            window.click(name);
            visit(game + u'-' + name);
        }
    }
}

void visitMatch(Window &window, const QString &path, const Visit &visit)
{
    const Record record = readRecord(readFile(path, recordLimitInMiB));
    const QString name = record.game + u'-' + QFileInfo(path).baseName();
    storeUnderWay(window, record, record.commands.size() / 2);
    // At the slowest pace, no computer player moves while the scene is looked at.
    window->preferences.setPacePercent(400);
    window.continueSaved();
    visit(name + "-under-way");
    window->preferences.setPacePercent(0);

    window->window.watch(record);
    Window::settle();
    if (window.find("position") == nullptr)
        throw Error("No replay opened for " + path);
    window.get<QSlider>("position").triggerAction(QSlider::SliderToMaximum);
    Window::settle();
    visit(name + "-replayed");
}

} // namespace

void storeUnderWay(Window &window, Record record, int moves)
{
    record.id = QUuid::createUuid().toString();
    bool seated = false;
    for (Participant &seat : record.seats) {
        if (!seat.isComputer() && !std::exchange(seated, true))
            seat = window->roster.player(window->preferences.currentPlayer())->seated();
    }
    Replay replay(Replay::rulesFor(record, allGameRules()), record);
    replay.advanceTo(moves);
    window->store.call([&](Database &database) {
        matches::store(database, replay.match().record(), replay.match().mode());
    });
}

void forEachScene(Window &window, const Visit &visit)
{
    QTabBar &tabs = *window.get<QTabWidget>("tabs").tabBar();
    visitTabs(tabs, "empty-tab", visit);
    visitSetUps(window, visit);

    const Player player = window.playAs("<b>Xiadani & 50%1");
    window->store.call([&](Database &database) {
        for (const int misses : {4, 7, 2, 3})
            matches::store(database, soloRecord(player.seated(), misses, misses < 7), "solo");
    });
    for (const QString &path : sampleRecords())
        visitMatch(window, path, visit);
    window.click("close");
    for (const int tab : {0, tabs.count() - 2, tabs.count() - 1}) {
        tabs.setCurrentIndex(tab);
        Window::settle();
        visit(QString("full-tab%1").arg(tab));
    }
    visitTabs(*window.get<QTabWidget>("sections").tabBar(), "records", visit);

    for (const char *action : {"settings", "help"}) {
        window->window.findChild<QAction *>(action)->trigger();
        visitDialog(window, action, visit);
    }
    (new NewPlayerDialog(window->roster, &window->window))->open();
    visitDialog(window, "new-player", visit);

    const QString list = window.folder() + "/3B.csv";
    writeFile(list, "3B\nName,Student\nIxchel,Yaretzi\n,\nCitlali,Itzel\n");
    window->window.openFile(list);
    visitDialog(window, "import", visit);
    window->window.openFile(window.folder());
    Window::settle();
    visitDialog(window, "merge", visit);
    window->roster.putGroup({"3B"});
    tabs.setCurrentIndex(tabs.count() - 2);
    Window::settle();
    visit("groups");
}

int countFaults(Window &window, const std::function<bool(QWidget &)> &isFaulty)
{
    int faults = 0;
    forEachScene(window, [&](const QString &scene) {
        for (QWidget *widget : widgetsIn(window)) {
            if (isFaulty(*widget)) {
                auto *tab = qobject_cast<Tab *>(widget);
                qInfo() << scene << widget << widget->size() << textOf(*widget)
                        << (tab != nullptr ? tab->page().size() : widget->minimumSizeHint());
                ++faults;
            }
        }
    });
    return faults;
}

void guess(const Window &window, const QString &digits)
{
    window.type(digits);
    window.press(Qt::Key_Return);
}

QWidget &topOf(const Window &window)
{
    QWidget *dialog = QApplication::activeModalWidget();
    return dialog != nullptr ? *dialog : window->window;
}

QList<QWidget *> widgetsIn(const Window &window)
{
    QList<QWidget *> widgets = topOf(window).findChildren<QWidget *>();
    widgets.removeIf([](const QWidget *widget) { return !widget->isVisible(); });
    return widgets;
}

} // namespace sobremesa::test
