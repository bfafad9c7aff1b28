#pragma once

#include "ui/common/frame/game_setup.h"

namespace Ui {
class MonopolioSetup;
}

namespace sobremesa::monopolio {

/// The rule set, under the board as it will be at the start.
class SetupView : public GameSetup
{
    Q_OBJECT

public:
    explicit SetupView(const PageServices &services);
    ~SetupView() override;

    [[nodiscard]] Seating seating() const override;
    void refresh(const QList<Participant> &seats) override;
    [[nodiscard]] MatchRequest request(const QList<Participant> &seats) override;

private:
    PlayerBook &m_players;
    std::unique_ptr<Ui::MonopolioSetup> m_ui;
};

} // namespace sobremesa::monopolio
