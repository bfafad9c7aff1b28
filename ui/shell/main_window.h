#pragma once

#include "ui/shell/services.h"

#include <QMainWindow>
#include <QPointer>

namespace Ui {
class MainWindow;
}

namespace sobremesa {

class GameTab;
class Notice;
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
    void setNextSeed(Seed seed) { m_nextSeed = seed; }
    /// Throws Error, having changed nothing, if the record does not replay.
    void watch(const Record &record);
    /// A match or a class list. What is wrong with it is shown.
    void openFile(const QString &path);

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
    void connectActions();
    void retranslate();
    void nameTabs();
    void updateActions();
    void offerWayBack();
    void focusCurrentTab();
    void exportCurrentMatch();
    void showHelp(const GameModule *game);
    void showAbout();
    [[nodiscard]] GameTab *gameTab(const QString &id) const;
    [[nodiscard]] GameTab *currentGameTab() const;

    Services m_services;
    std::unique_ptr<Ui::MainWindow> m_ui;
    std::optional<Seed> m_nextSeed;
    Notice *m_wayBack = nullptr;
    Tab *m_home = nullptr;
    QList<GameTab *> m_games;
    Tab *m_players = nullptr;
    Tab *m_records = nullptr;
    QPointer<Tab> m_replay;
};

} // namespace sobremesa
