#pragma once

#include "core/storage/standings.h"
#include "ui/shell/records/history_model.h"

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
    [[nodiscard]] QString advice() const;
    void showStandings(const QList<standings::Standing> &read);
    void readProgress();
    void showProgress(const standings::Standing &standing, QList<matches::Summary> played);

    Services m_services;
    std::unique_ptr<Ui::PlayerRecord> m_ui;
    TableModel m_table;
    HistoryModel m_history;
    QList<standings::Standing> m_standings;
    Reading m_standingsRead;
    Reading m_progressRead;
};

} // namespace sobremesa
