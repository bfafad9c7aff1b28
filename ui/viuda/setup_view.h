#pragma once

#include "ui/common/frame/game_setup.h"

namespace Ui {
class ViudaSetup;
}

namespace sobremesa::viuda {

/// The game at a glance, and the house rules.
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
    std::unique_ptr<Ui::ViudaSetup> m_ui;
};

} // namespace sobremesa::viuda
