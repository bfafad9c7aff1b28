#pragma once

#include "core/monopolio/history.h"
#include "ui/common/frame/play_page.h"
#include "ui/monopolio/board_view.h"

namespace Ui {
class BoardPage;
}

namespace sobremesa::monopolio {

/// The board, on which each turn is acted out, with the plot and the ledger beside it. Each set of
/// rules adds its own controls.
class BoardPage : public PlayPage
{
    Q_OBJECT

public:
    explicit BoardPage(const PageServices &services);
    ~BoardPage() override;

    void showBetweenMoves(qreal fraction) override { m_animation.hurryTo(fraction); }
    [[nodiscard]] EndingTexts endingTexts() const override;

protected:
    [[nodiscard]] virtual const History &history() const = 0;
    /// Of the client's view, and with no turn.
    [[nodiscard]] virtual Scene sceneNow() const = 0;
    /// Whenever the board comes to rest.
    virtual void showControls() = 0;
    /// Nobody moves by themselves while a turn is being acted out.
    virtual void setActing(bool isActing) = 0;

    void matchChanged() override;
    void runningChanged() override { skipActing(); }
    void retranslate() override;
    void resizeEvent(QResizeEvent *event) override;

    /// At the top of the side, and first in the order of Tab. The plot shows only in a page that
    /// is that many lines of text high.
    void addControls(const QList<QWidget *> &panels, int linesForPlot = 0);
    [[nodiscard]] BoardView &board() const;
    /// The match as the board shows it once nothing moves.
    [[nodiscard]] const View &shown() const { return m_shown.view; }

    void actTurn(const Turn &turn, int speed);
    [[nodiscard]] bool isActing() const { return m_animation.isActing(); }
    void skipActing() { m_animation.hurryTo(1); }
    /// What is said once a turn has been acted out, after its own words.
    [[nodiscard]] virtual QString wordsAfterTurn() const = 0;

    void showMatch();
    /// All but the ledger.
    void catchUp();

private:
    void showState();
    void onTurnActed();

    std::unique_ptr<Ui::BoardPage> m_ui;
    TurnAnimation m_animation;
    Scene m_shown;
    int m_linesForPlot = 0;
};

} // namespace sobremesa::monopolio
