#pragma once

#include "core/minesquad/progress.h"
#include "ui/common/frame/game_setup.h"

#include <QButtonGroup>

namespace Ui {
class MineSquadSetup;
}

namespace sobremesa::minesquad {

/// The level, the sapper, and how hard it is to be.
class SetupView : public GameSetup
{
    Q_OBJECT

public:
    explicit SetupView(const PageServices &services);
    ~SetupView() override;

    [[nodiscard]] Seating seating() const override { return {}; }
    /// Offers the level that they have come to.
    void welcome(const QList<Participant> &seats) override;
    void refresh(const QList<Participant> &seats) override;
    [[nodiscard]] MatchRequest request(const QList<Participant> &seats) override;

private:
    [[nodiscard]] Options options(const Progress &progress) const;
    void showLevels(const Progress &progress);
    void showChoices(const Options &chosen);

    Books m_books;
    std::unique_ptr<Ui::MineSquadSetup> m_ui;
    QButtonGroup m_levels;
    QButtonGroup m_sappers;
    QButtonGroup m_modes;
    QButtonGroup m_difficulties;
};

} // namespace sobremesa::minesquad
