#pragma once

#include "core/muertos/options.h"
#include "ui/common/frame/game_setup.h"

#include <QButtonGroup>

namespace Ui {
class MuertosSetup;
}

namespace sobremesa::muertos {

/// The ways to play, and the rules at a glance.
class SetupView : public GameSetup
{
    Q_OBJECT

public:
    explicit SetupView(PageServices services);
    ~SetupView() override;

    [[nodiscard]] Seating seating() const override;
    void refresh(const QList<Participant> &seats) override;
    void suitPhones() override;
    [[nodiscard]] bool canPlay() const override { return !m_daysGuesses; }
    [[nodiscard]] MatchRequest request(const QList<Participant> &seats) override;

private:
    void setUpCards();
    void showAllModes();
    void showPlayersFigures(PlayerId player);
    [[nodiscard]] bool isContest() const { return m_modes.checkedId() == std::ssize(modeIds); }
    /// A contest has none, and counts as the one that asks least.
    [[nodiscard]] Mode mode() const
    {
        return isContest() ? Mode::Practice : static_cast<Mode>(m_modes.checkedId());
    }
    [[nodiscard]] Level level() const { return static_cast<Level>(m_levels.checkedId()); }
    [[nodiscard]] QString typedKey() const;

    PageServices m_services;
    std::unique_ptr<Ui::MuertosSetup> m_ui;
    QButtonGroup m_modes;
    QButtonGroup m_levels;
    /// Where the number of the day is chosen, and this player has had their go.
    std::optional<int> m_daysGuesses;
};

} // namespace sobremesa::muertos
