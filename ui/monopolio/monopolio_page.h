#pragma once

#include "core/monopolio/game.h"
#include "ui/common/frame/play_page.h"
#include "ui/monopolio/turn_animation.h"

namespace Ui {
class MonopolioPage;
}

namespace sobremesa::monopolio {

/// The board, on which each turn is acted out, with the plot and the ledger beside it.
class MonopolioPage : public PlayPageOf<Rules>
{
    Q_OBJECT

public:
    explicit MonopolioPage(const PageServices &services);
    ~MonopolioPage() override;

    void showBetweenMoves(qreal fraction) override { m_animation.hurryTo(fraction); }
    [[nodiscard]] EndingTexts endingTexts() const override;
    [[nodiscard]] QList<Avatar> avatars() const override;

protected:
    void matchChanged() override;
    void moved() override;
    void runningChanged() override;
    void retranslate() override;

private:
    void throwDice();
    void act(const Turn &turn);
    void onTurnActed();
    void showMatch();
    void showState();

    std::unique_ptr<Ui::MonopolioPage> m_ui;
    TurnAnimation m_animation;
    View m_shown; ///< The match as the board shows it once nothing moves.
    Phase m_greeted = Phase::Playing;
};

} // namespace sobremesa::monopolio
