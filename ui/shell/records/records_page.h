#pragma once

#include "ui/shell/records/history_model.h"
#include "ui/shell/records/leaderboard.h"

namespace Ui {
class RecordsPage;
}

namespace sobremesa {

class ClassSheet;
class PlayerRecord;
class ScopeBar;

/// Leaderboards, a page per player, a group's sheet, and every match that has ended.
class RecordsPage : public Page
{
    Q_OBJECT

public:
    explicit RecordsPage(const Services &services);
    ~RecordsPage() override;
    Q_DISABLE_COPY_MOVE(RecordsPage)

    void takeFocus() override;
    void showPlayer(PlayerId player);

signals:
    void watchChosen(const QString &match);

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;

private:
    void listBoards(const QString &game, const QString &mode);
    void refresh();
    void readBoard();

    Services m_services;
    std::unique_ptr<Ui::RecordsPage> m_ui;
    Leaderboard m_board;
    HistoryModel m_history;
    PlayerRecord *m_player;
    ClassSheet *m_sheet;
    ScopeBar *m_scope;
    Reading m_boardRead;
    /// Until it is known, or someone chooses, the page opens on the latest match's board.
    bool m_hasBoard = false;
};

} // namespace sobremesa
