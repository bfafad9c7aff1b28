#pragma once

#include "ui/shell/window/services.h"

#include <QMainWindow>
#include <QPointer>

namespace Ui {
class MainWindow;
}

namespace sobremesa {

class GameTab;
class QuitGuard;
class ReplayTab;
class StorageNotice;
class Tab;

/// The tabbed launcher. It names no game.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Services &services);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    void showGame(const QString &id);
    /// Makes the next match repeatable, and so keeps it off the leaderboards.
    void setNextSeed(Seed seed);
    /// Shows the lobby of a room that is open, and starts that game when so many have joined.
    void gather(const QString &game, int phones);
    /// Once it has been played through. What is wrong with it is shown, and nothing changes.
    void watch(const Record &record);
    /// A match, a class list, or data that was saved elsewhere. What is wrong with it is shown.
    void openFile(const QString &path);
    /// Other computers' backups or data folders. With none, it asks for them.
    void merge(const QStringList &paths);
    /// Posts the last moves of every open match, and notes where the window is.
    void saveEverything();
    /// As when someone is logging out: closing then waits for nothing.
    void closeWithoutAskingFromNowOn();

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addTabs();
    Page *buildHome();
    Page *buildPlayers();
    Page *buildRecords();
    /// The record is read and played through in the background.
    void openReplay(const std::function<Record()> &read);
    void showReplay(ReplayTab *replay, const GameModule &game);
    void connectActions();
    void retranslate();
    void nameTabs();
    void updateActions();
    void focusCurrentTab();
    void exportCurrentMatch();
    void showHelp(const GameModule *game);
    void showAbout();
    void showLobby();
    [[nodiscard]] GameTab *gameTab(const QString &id) const;
    [[nodiscard]] GameTab *currentGameTab() const;

    Services m_services;
    std::unique_ptr<Ui::MainWindow> m_ui;
    std::optional<Seed> m_nextSeed;
    StorageNotice *m_storage = nullptr;
    QuitGuard *m_quitGuard = nullptr;
    Tab *m_home = nullptr;
    QList<GameTab *> m_games;
    Tab *m_players = nullptr;
    Tab *m_records = nullptr;
    QPointer<Tab> m_replay;
};

} // namespace sobremesa
