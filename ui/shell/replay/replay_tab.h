#pragma once

#include "ui/common/tick_clock.h"
#include "ui/shell/window/services.h"

namespace Ui {
class ReplayTab;
}

namespace sobremesa {

/// Any game's match, watched on that game's own page. Nothing here is ever stored.
class ReplayTab : public Page
{
    Q_OBJECT

public:
    /// A record that has been checked, and its match where the tab first shows it.
    struct Prepared {
        Record record;
        std::unique_ptr<Replay> replay;
    };

    /// The long part of opening a record, for any thread; the match is left with the GUI thread.
    /// Throws Error if the record does not replay.
    static Prepared prepare(const GameRules &rules, Record record, Headway &headway);

    ReplayTab(const Services &services, const GameModule &game, Prepared prepared);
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
    /// A long way is played in the background, so `then` may come later, or never.
    void seek(int position, const std::function<void()> &then = {});
    void seekInBackground(int position, const std::function<void()> &then);
    /// In place of the one on the page.
    void present(std::unique_ptr<Replay> replay);
    void playOn();
    void showPosition();

    const GameModule &m_game;
    Record m_record;
    std::unique_ptr<Ui::ReplayTab> m_ui;
    std::unique_ptr<Replay> m_replay;
    GamePage *m_page = nullptr;
    TickClock *m_clock = new TickClock(this);
    /// While a seek is in the background. Deleting it cancels the seek.
    QPointer<QWidget> m_seeker;
    bool m_playingOn = false;
};

} // namespace sobremesa
