#pragma once

#include "core/storage/standings.h"
#include "ui/shell/history_model.h"

namespace Ui {
class PlayerRecord;
}

namespace sobremesa {

/// One player's page: totals, streaks and bests by mode, a plot of progress, and their matches.
class PlayerRecord : public QWidget
{
    Q_OBJECT

public:
    PlayerRecord(const Services &services, QWidget *parent);
    ~PlayerRecord() override;
    Q_DISABLE_COPY_MOVE(PlayerRecord)

    void showPlayer(PlayerId player);
    /// Reads and words everything anew.
    void refresh();

signals:
    void watchChosen(const QString &match);

private:
    void showStandings();
    void showProgress();

    Services m_services;
    std::unique_ptr<Ui::PlayerRecord> m_ui;
    TableModel m_table;
    HistoryModel m_history;
    QList<standings::Standing> m_standings;
};

} // namespace sobremesa
