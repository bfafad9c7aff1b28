#pragma once

#include "ui/common/tick_clock.h"
#include "ui/shell/services.h"

namespace Ui {
class ReplayTab;
}

namespace sobremesa {

/// Any game's match, watched on that game's own page. Nothing here is ever stored.
class ReplayTab : public Page
{
    Q_OBJECT

public:
    /// Throws Error if the record does not replay.
    ReplayTab(const Services &services, const GameModule &game, Record record);
    ~ReplayTab() override;
    Q_DISABLE_COPY_MOVE(ReplayTab)

    /// The whole match, with any moves played on from its end.
    [[nodiscard]] const Record &record() const;
    [[nodiscard]] const Match &match() const { return m_replay->match(); }

    void takeFocus() override;

signals:
    void closeChosen();
    void exportChosen();
    void helpChosen();
    void watchChosen(const sobremesa::Record &record);
    void newMatchChosen(const QString &game);

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void setPlaying(bool playing);
    void advance(int moves);
    void seek(int position);
    void playOn();
    void showPosition();

    const GameModule &m_game;
    Record m_record;
    std::unique_ptr<Ui::ReplayTab> m_ui;
    std::unique_ptr<Replay> m_replay;
    GamePage *m_page = nullptr;
    TickClock *m_clock = new TickClock(this);
    bool m_playingOn = false;
};

} // namespace sobremesa
