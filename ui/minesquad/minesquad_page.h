#pragma once

#include "core/minesquad/game.h"
#include "ui/common/frame/play_page.h"
#include "ui/common/tick_clock.h"
#include "ui/minesquad/high_score.h"
#include "ui/minesquad/lessons.h"

namespace Ui {
class MineSquadPage;
}

namespace sobremesa::minesquad {

class Controls;

constexpr TickClock::Duration tickLength =
    TickClock::Duration(std::chrono::seconds(1)) / ticksPerSecond;

/// The field with its gauges. It keeps the clock, whose every tick is a move.
class MineSquadPage : public PlayPageOf<Rules>
{
    Q_OBJECT

public:
    explicit MineSquadPage(const PageServices &services);
    ~MineSquadPage() override;

    void takeFocus() override;
    void showBetweenMoves(qreal fraction) override;
    [[nodiscard]] EndingTexts endingTexts() const override;

protected:
    void matchChanged() override;
    void moved() override;
    void hinted() override;
    void runningChanged() override;
    void retranslate() override;
    void endingChanged() override;
    [[nodiscard]] QString priceOfHint() const override;
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Phase : std::uint8_t {
        Curtain, ///< The briefing, or a pause.
        Live,
        Aftermath, ///< The level has ended, and its last effects are running out.
        Summary,
    };

    [[nodiscard]] bool isInControl() const { return m_phase == Phase::Live && !isWatching(); }

    /// The ending of a lost level has been put aside, to look at the field.
    [[nodiscard]] bool isBrowsing() const { return hasEnded() && !isEndingShown(); }
    [[nodiscard]] bool isPaused() const
    {
        return hasMatch() && m_phase == Phase::Curtain && view().tick > 0;
    }

    void connectControls();
    void enter(Phase phase);
    void chooseMusic();
    void readHighScore();
    void showAftermath();
    void showPhase();
    void pause();
    void onTick();
    void onEvent(const Event &event);
    void endLevel();
    void requestHint();
    void setHint(std::optional<Hint> hint);
    void dismissPrompt();
    void showPrompt();

    std::unique_ptr<Ui::MineSquadPage> m_ui;
    Prompts m_prompts;
    Controls *m_controls = nullptr;
    TickClock *m_clock = new TickClock(this);
    Phase m_phase = Phase::Curtain;
    int m_aftermathTicks = 0;
    std::optional<Hint> m_hint;
    std::optional<Lessons> m_lessons;
    HighScore m_best;
    QString m_music;
};

} // namespace sobremesa::minesquad
