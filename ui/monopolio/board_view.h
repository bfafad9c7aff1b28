#pragma once

#include "ui/common/avatar.h"
#include "ui/monopolio/ring.h"
#include "ui/monopolio/turn_animation.h"

namespace sobremesa::monopolio {

/// The board with its tokens, and in its middle the dice, the round and everyone's money.
class BoardView : public QWidget
{
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    void setPlayers(const QList<Avatar> &players);
    /// Before a match there is a title in place of the round and the turn.
    void setInPlay(bool inPlay);
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }

    [[nodiscard]] const Scene &scene() const { return m_scene; }
    void setScene(const Scene &scene);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    [[nodiscard]] Ring ring() const { return Ring(rect()); }
    [[nodiscard]] QRectF purse(Seat seat) const;
    [[nodiscard]] QRectF tray() const;
    [[nodiscard]] QString nameOf(Seat seat) const { return m_players.value(seat.index).name(); }
    [[nodiscard]] bool hasTurn(Seat seat) const;
    [[nodiscard]] bool showsRentDie() const;
    [[nodiscard]] QString standingOf(Seat seat) const;
    [[nodiscard]] QString roundText() const;
    [[nodiscard]] QString multiplierText() const;
    [[nodiscard]] QString caption() const;
    [[nodiscard]] QString squareText(Square square) const;
    void describe();

    void paintPurse(QPainter &painter, Seat seat) const;
    void paintTitle(QPainter &painter) const;
    void paintTray(QPainter &painter) const;
    void paintDice(QPainter &painter) const;
    void paintTokens(QPainter &painter) const;
    void paintMoney(QPainter &painter, QPointF from, QPointF to, Money amount) const;

    QList<Avatar> m_players;
    Scene m_scene;
    bool m_inPlay = false;
    bool m_reducedMotion = false;
    QPixmap m_board; ///< What never moves.
    std::array<Spot *, squareCount> m_squares{};
    std::array<Spot *, playerCount> m_purses{};
    Spot *m_tray = new Spot("tray", this);
};

} // namespace sobremesa::monopolio
