#pragma once

#include "core/monopolio/match.h"
#include "ui/common/game_page.h"
#include "ui/monopolio/turn_animation.h"

#include <QTimer>

namespace Ui {
class MonopolioPage;
}

namespace sobremesa::monopolio {

class Laboratory;

/// The board, with either the set-up or the match beside it; and the door to the laboratory.
class MonopolioPage : public GamePage
{
    Q_OBJECT

public:
    explicit MonopolioPage(const PageServices &services);
    ~MonopolioPage() override;

    void showBetweenMoves(qreal fraction) override { m_animation.hurryTo(fraction); }

protected:
    void matchChanged() override;
    void runningChanged() override;
    void retranslate() override;

private:
    [[nodiscard]] MonopolioMatch *match() const { return matchAs<MonopolioMatch>(); }
    [[nodiscard]] QList<Avatar> players() const;
    [[nodiscard]] QStringList shortNames() const;
    [[nodiscard]] bool isAtTable() const;
    [[nodiscard]] int speed() const;

    void connectSetup();
    void connectControls();
    void showSetup();
    void start();
    void showLaboratory(bool shown);

    void throwDice();
    void scheduleTurn();
    void playOwnTurn();
    void onTurnPlayed(const Turn &turn);
    void onTurnActed();
    void onSkipped();
    void catchUp();

    void showMatch();
    void showState();
    void wordLimit();
    void wordResult();
    void greetPhase();
    void exportLedger();

    std::unique_ptr<Ui::MonopolioPage> m_ui;
    Laboratory *m_laboratory = nullptr; ///< Built when first opened.
    TurnAnimation m_animation;
    QTimer m_nextTurn;
    View m_view; ///< The match as the board shows it once nothing moves.
    Phase m_greeted = Phase::Playing;
    bool m_isJumping = false;
};

} // namespace sobremesa::monopolio
