#pragma once

#include "ui/common/tick_clock.h"
#include "ui/minesquad/lessons.h"

namespace Ui {
class MineSquadPage;
}

namespace sobremesa::minesquad {

class Controls;
class SetupScreen;

constexpr TickClock::Duration tickLength =
    TickClock::Duration(std::chrono::seconds(1)) / ticksPerSecond;

class MineSquadPage : public GamePage
{
    Q_OBJECT

public:
    explicit MineSquadPage(const PageServices &services);
    ~MineSquadPage() override;

    void takeFocus() override;
    void showBetweenMoves(qreal fraction) override;

protected:
    void matchChanged() override;
    void runningChanged() override;
    void retranslate() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Phase : std::uint8_t {
        Setup,
        Curtain, ///< The briefing, or a pause.
        Live,
        Aftermath, ///< The level has ended, and its last effects are running out.
        Summary,
    };

    [[nodiscard]] MineSquadMatch *match() const { return matchAs<MineSquadMatch>(); }
    [[nodiscard]] bool isInControl() const { return m_phase == Phase::Live && !isWatching(); }
    [[nodiscard]] Progress progress() const { return {services(), match()->seats().first()}; }

    void enter(Phase phase);
    void showPhase();
    void pause();
    void goOn();
    void onTick();
    void onTicked();
    void onEvent(const Event &event);
    void endLevel();
    void askForHint();
    void setHint(std::optional<Hint> hint);
    void dismissPrompt();
    void showPrompt();
    void placePrompt();

    std::unique_ptr<Ui::MineSquadPage> m_ui;
    KeyMap m_keys;
    SetupScreen *m_setup;
    Controls *m_controls = nullptr;
    TickClock *m_clock = new TickClock(this);
    Phase m_phase = Phase::Setup;
    int m_aftermathTicks = 0;
    std::optional<Hint> m_hint;
    std::optional<Lessons> m_lessons;
    bool m_playsMusic = false;
};

} // namespace sobremesa::minesquad
