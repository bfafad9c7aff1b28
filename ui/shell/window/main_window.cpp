#include "ui/shell/window/main_window.h"

#include "core/match/record_json.h"
#include "core/storage/restoring.h"
#include "core/text/files.h"
#include "ui/common/background.h"
#include "ui/common/dialogs.h"
#include "ui/common/phones/lobby.h"
#include "ui/shell/help/help_dialog.h"
#include "ui/shell/home/home_page.h"
#include "ui/shell/players/players_page.h"
#include "ui/shell/records/records_page.h"
#include "ui/shell/replay/replay_tab.h"
#include "ui/shell/settings/settings_dialog.h"
#include "ui/shell/settings/settings_menus.h"
#include "ui/shell/teacher/exports.h"
#include "ui/shell/teacher/group_chooser.h"
#include "ui/shell/teacher/merge_dialog.h"
#include "ui/shell/teacher/teacher_pin.h"
#include "ui/shell/window/absence_notice.h"
#include "ui/shell/window/appearance.h"
#include "ui/shell/window/full_screen.h"
#include "ui/shell/window/game_tab.h"
#include "ui/shell/window/icons.h"
#include "ui/shell/window/match_files.h"
#include "ui/shell/window/quit_guard.h"
#include "ui/shell/window/storage_notice.h"
#include "ui/shell/window/tab_keys.h"
#include "ui_main_window.h"

#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>

namespace sobremesa {
namespace {

bool isForMerging(const QString &path)
{
    return QFileInfo(path).suffix().toLower() == Gathering::backupSuffix || QFileInfo(path).isDir();
}

} // namespace

MainWindow::MainWindow(const Services &services)
    : m_services(services), m_ui(std::make_unique<Ui::MainWindow>())
{
    new Appearance(services.preferences, *this);
    Dialogs::rememberFolder(*this, services.preferences);
    m_ui->setupUi(this);
    setMinimumSize(640, 420);
    setWindowIcon(drawnIcon(icons::cup));
    m_storage = new StorageNotice(services, this);
    m_ui->column->insertWidget(0, m_storage);
    m_quitGuard = new QuitGuard(services, *this);
    auto *absences = new AbsenceNotice(services.room, this);
    m_ui->column->addWidget(absences);
    connect(absences, &AbsenceNotice::lobbyChosen, this, &MainWindow::showLobby);
    auto *menus = new SettingsMenus(services, *m_ui->languageMenu, *m_ui->optionsMenu, this);
    m_ui->tabs->setCornerWidget(menus);
    connect(menus, &SettingsMenus::lobbyChosen, this, &MainWindow::showLobby);
    addTabs();
    auto *groups = new GroupChooser(services, menus);
    qobject_cast<QBoxLayout *>(menus->layout())->insertWidget(0, groups);
    connect(groups, &GroupChooser::resized, this, &MainWindow::nameTabs);
    connectActions();
    retranslate();
    new FullScreen(*this, *m_ui->tabs);
    if (!restoreGeometry(services.preferences.value("window").toByteArray())) {
        // The system adds its frame, whose size is not known yet.
        constexpr QSize frame(16, 48);
        resize(QSize(1200, 760).boundedTo(screen()->availableSize() - frame));
    }
    m_ui->tabs->setCurrentIndex(services.preferences.value("tab").toInt());
}

MainWindow::~MainWindow()
{
    // The tabs refer to this window's members, which go before its children do.
    m_ui->tabs->disconnect(this);
    delete m_ui->tabs;
}

void MainWindow::addTabs()
{
    m_home = new Tab([this] { return buildHome(); });
    m_ui->tabs->addTab(m_home, drawnIcon(icons::cup), {});
    for (const GameModule &game : m_services.games) {
        GameTab *tab = m_games.emplace_back(new GameTab(m_services, game, m_nextSeed));
        m_ui->tabs->addTab(tab, drawnIcon(game.paintIcon), {});
        connect(tab, &GameTab::matchChanged, this, &MainWindow::updateActions);
        connect(tab, &GameTab::resumed, this, [this, tab] { m_ui->tabs->setCurrentWidget(tab); });
        connect(tab, &GameTab::lobbyRequested, this, &MainWindow::showLobby);
        connect(tab, &GameTab::watchRequested, this, &MainWindow::watch);
        connect(tab, &GameTab::helpRequested, this, [this, &game] { showHelp(&game); });
    }
    m_players = new Tab([this] { return buildPlayers(); });
    m_ui->tabs->addTab(m_players, drawnIcon(icons::people), {});
    m_records = new Tab([this] { return buildRecords(); });
    m_ui->tabs->addTab(m_records, drawnIcon(icons::trophy), {});

    // Ctrl+Tab changes tabs. Without the focus, the bar cannot take the arrows from a game.
    m_ui->tabs->tabBar()->setFocusPolicy(Qt::NoFocus);
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, [this] {
        m_services.store.lookForOutsideChanges();
        nameTabs();
        updateActions();
        focusCurrentTab();
    });
}

Page *MainWindow::buildHome()
{
    auto *page = new HomePage(m_services);
    connect(page, &HomePage::gameChosen, this, &MainWindow::showGame);
    // Each tab knows its own matches, and leaves the others' alone.
    for (GameTab *tab : std::as_const(m_games)) {
        connect(page, &HomePage::continueChosen, tab, &GameTab::resume);
        connect(page, &HomePage::abandonChosen, tab, &GameTab::abandon);
    }
    return page;
}

Page *MainWindow::buildPlayers()
{
    auto *page = new PlayersPage(m_services);
    connect(page, &PlayersPage::recordChosen, this, [this](PlayerId player) {
        m_ui->tabs->setCurrentWidget(m_records);
        qobject_cast<RecordsPage *>(&m_records->page())->showPlayer(player);
    });
    return page;
}

Page *MainWindow::buildRecords()
{
    auto *page = new RecordsPage(m_services);
    connect(page, &RecordsPage::watchChosen, this, [this](const QString &id) {
        m_services.store.fetch(
            this, [id](Database &database) { return matches::load(database, id); },
            [this](const Record &record) { watch(record); },
            [this](const Error &error) {
                Dialogs::report(this, tr("The match cannot be opened."), error.message());
            },
            Store::Deadline::Soon);
    });
    return page;
}

void MainWindow::connectActions()
{
    connect(m_ui->newMatch, &QAction::triggered, this, [this] { currentGameTab()->closeMatch(); });
    connect(m_ui->openMatch, &QAction::triggered, this, [this] {
        MatchFiles::chooseToOpen(this, [this](const QString &path) { openFile(path); });
    });
    connect(m_ui->exportMatch, &QAction::triggered, this, &MainWindow::exportCurrentMatch);
    connect(m_ui->backUp, &QAction::triggered, this, [this] {
        saveEverything();
        Exports::backup(this, m_services);
    });
    connect(m_ui->mergeData, &QAction::triggered, this, [this] { merge({}); });
    connect(m_ui->teacherPin, &QAction::triggered, this,
            [this] { TeacherPin::change(this, m_services.preferences); });
    connect(m_ui->settings, &QAction::triggered, this,
            [this] { (new SettingsDialog(m_services, this))->open(); });
    connect(m_ui->help, &QAction::triggered, this, [this] {
        showHelp(currentGameTab() != nullptr ? &currentGameTab()->game() : nullptr);
    });
    connect(m_ui->about, &QAction::triggered, this, &MainWindow::showAbout);
    connect(m_ui->quit, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->fullScreen, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(m_ui->nextTab, &QAction::triggered, this,
            [this] { turnTabs(*m_ui->tabs->tabBar(), 1); });
    connect(m_ui->previousTab, &QAction::triggered, this,
            [this] { turnTabs(*m_ui->tabs->tabBar(), -1); });
}

GameTab *MainWindow::gameTab(const QString &id) const
{
    return m_games[m_services.game(id) - m_services.games.data()];
}

GameTab *MainWindow::currentGameTab() const
{
    return qobject_cast<GameTab *>(m_ui->tabs->currentWidget());
}

void MainWindow::showGame(const QString &id)
{
    m_ui->tabs->setCurrentWidget(gameTab(id));
}

void MainWindow::setNextSeed(Seed seed)
{
    m_nextSeed = seed;
    if (GameTab *tab = currentGameTab())
        tab->makeOffer();
}

void MainWindow::watch(const Record &record)
{
    openReplay([record] { return record; });
}

void MainWindow::openReplay(const std::function<Record()> &read)
{
    QList<GameRules> known;
    for (const GameModule &game : m_services.games)
        known.append(game.rules);
    const auto prepare = [read, known](Headway &headway) {
        const Record record = read();
        return ReplayTab::prepare(Replay::rulesFor(record, known), record, headway);
    };
    Background::run(this, tr("Opening the match…"), tr("The match cannot be opened."), prepare,
                    [this](ReplayTab::Prepared prepared) {
                        m_services.requireVisible(prepared.record);
                        const GameModule &game = *m_services.game(prepared.record.game);
                        showReplay(new ReplayTab(m_services, game, std::move(prepared)), game);
                    });
}

void MainWindow::showReplay(ReplayTab *replay, const GameModule &game)
{
    auto *tab = new Tab([replay] { return replay; });
    delete std::exchange(m_replay, tab);
    connect(replay, &ReplayTab::exportChosen, this, &MainWindow::exportCurrentMatch);
    connect(replay, &ReplayTab::closeChosen, tab, &QObject::deleteLater);
    connect(replay, &ReplayTab::newMatchChosen, this, &MainWindow::showGame);
    connect(replay, &ReplayTab::watchChosen, this, &MainWindow::watch);
    connect(replay, &ReplayTab::helpChosen, this, [this, &game] { showHelp(&game); });
    m_ui->tabs->setCurrentIndex(m_ui->tabs->addTab(tab, drawnIcon(icons::play), {}));
}

void MainWindow::showHelp(const GameModule *game)
{
    (new HelpDialog(m_services, game, this))->open();
}

void MainWindow::showLobby()
{
    if (findChild<Lobby *>() == nullptr)
        (new Lobby(m_services.room, this))->open();
}

void MainWindow::gather(const QString &game, int phones)
{
    showGame(game);
    gameTab(game)->awaitPhones(phones);
    showLobby();
    connect(gameTab(game), &GameTab::matchChanged, findChild<Lobby *>(), &QDialog::accept);
}

void MainWindow::showAbout()
{
    const QStringList said{
        "Sobremesa " + QCoreApplication::applicationVersion(),
        tr("Players, matches and settings are kept in “%1”.")
            .arg(QDir::toNativeSeparators(m_services.store.folder().path())),
        tr("Made with Qt %1, used under the GNU LGPL version 3.").arg(qVersion())};
    auto *box = new QMessageBox(QMessageBox::NoIcon, "Sobremesa", said.join("\n\n"),
                                QMessageBox::Close, this);
    box->setTextFormat(Qt::PlainText);
    box->setIconPixmap(windowIcon().pixmap(4 * fontMetrics().height()));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::merge(const QStringList &paths)
{
    TeacherPin::guard(this, m_services.preferences, [this, paths] {
        auto *dialog = new MergeDialog(m_services, this);
        dialog->open();
        if (!paths.isEmpty())
            dialog->add(paths);
    });
}

void MainWindow::openFile(const QString &path)
{
    static const QStringList spreadsheets{"csv", "tsv", "txt", "xls", "xlsx", "ods"};
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (isForMerging(path)) {
        merge({path});
        return;
    }
    if (suffix == restoring::rescueSuffix || suffix == "sqlite") {
        m_storage->bringIn(path);
        return;
    }
    if (spreadsheets.contains(suffix)) {
        m_ui->tabs->setCurrentWidget(m_players);
        qobject_cast<PlayersPage *>(&m_players->page())->importFrom(path);
        return;
    }
    openReplay([path] { return readRecord(readFile(path, recordLimitInMiB)); });
}

void MainWindow::exportCurrentMatch()
{
    if (const GameTab *tab = currentGameTab())
        MatchFiles::exportInPlay(this, *tab->match());
    else
        MatchFiles::exportRecord(this, qobject_cast<ReplayTab *>(&m_replay->page())->record());
}

void MainWindow::updateActions()
{
    const bool inMatch = currentGameTab() != nullptr && currentGameTab()->match() != nullptr;
    m_ui->newMatch->setEnabled(inMatch);
    m_ui->exportMatch->setEnabled(inMatch || (m_replay && m_ui->tabs->currentWidget() == m_replay));
}

void MainWindow::focusCurrentTab()
{
    if (isVisible())
        qobject_cast<Tab *>(m_ui->tabs->currentWidget())->page().takeFocus();
}

void MainWindow::retranslate()
{
    m_ui->retranslateUi(this);
    nameTabs();
    updateActions();
}

/// Where there is no room for every title, the least needed give way to their icons.
void MainWindow::nameTabs()
{
    QList<std::pair<QWidget *, QString>> titles{{m_home, tr("Home")},
                                                {m_replay, tr("Replay")},
                                                {m_records, tr("Records")},
                                                {m_players, tr("Players")}};
    for (GameTab *tab : m_games)
        titles.append({tab, tab->game().texts().title});
    QTabBar &bar = *m_ui->tabs->tabBar();
    for (const auto &[tab, title] : titles) {
        const int index = m_ui->tabs->indexOf(tab);
        bar.setTabText(index, title);
        bar.setTabToolTip(index, title);
        bar.setAccessibleTabName(index, title);
        if (tab != nullptr)
            tab->setAccessibleName(title);
    }
    const int room = width() - m_ui->tabs->cornerWidget()->sizeHint().width();
    for (const auto &entry : titles) {
        if (bar.sizeHint().width() > room && entry.first != m_ui->tabs->currentWidget())
            bar.setTabText(m_ui->tabs->indexOf(entry.first), {});
    }
    if (bar.sizeHint().width() > room)
        bar.setTabText(bar.currentIndex(), {});
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    QMainWindow::resizeEvent(event);
    nameTabs();
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    // Once the tabs have the new font too.
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &MainWindow::nameTabs, Qt::QueuedConnection);
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_services.store.lookForOutsideChanges();
    QMainWindow::changeEvent(event);
}

void MainWindow::showEvent(QShowEvent *event)
{
    QMainWindow::showEvent(event);
    if (!event->spontaneous())
        focusCurrentTab();
}

void MainWindow::saveEverything()
{
    for (GameTab *tab : m_games)
        tab->saveMatch();
    m_services.preferences.setValue("window", saveGeometry());
    m_services.preferences.setValue(
        "tab", m_ui->tabs->currentWidget() == m_replay ? 0 : m_ui->tabs->currentIndex());
}

void MainWindow::closeWithoutAskingFromNowOn()
{
    m_quitGuard->stopAsking();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    saveEverything();
    event->setAccepted(m_quitGuard->mayClose());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!Dialogs::pathsIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QStringList paths = Dialogs::pathsIn(*event->mimeData());
    if (paths.size() > 1 && std::ranges::any_of(paths, isForMerging))
        merge(paths);
    else
        openFile(paths.value(0));
}

} // namespace sobremesa
