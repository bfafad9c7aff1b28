#pragma once

#include "ui/common/avatar.h"
#include "ui/monopolio/dice_art.h"
#include "ui/monopolio/ring.h"
#include "ui/monopolio/square_art.h"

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

    /// They show until the token arrives. In Negocios, the die with that face is set apart.
    void setMarks(const QList<Mark> &marks, int spareDie = 0);
    [[nodiscard]] const QList<Mark> &marks() const { return m_marks; }
    /// For a game in which nobody's is known.
    void setMoneyShown(bool shown) { m_showsMoney = shown; }
    /// Whose turn it is, or else what is going on.
    [[nodiscard]] QString caption() const;

signals:
    void squareClicked(sobremesa::monopolio::Square square);
    void squareDoubleClicked(sobremesa::monopolio::Square square);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    [[nodiscard]] Ring ring() const { return Ring(rect()); }
    [[nodiscard]] QRectF purse(Seat seat) const;
    [[nodiscard]] QRectF tray() const;
    [[nodiscard]] QString nameOf(Seat seat) const { return m_players.value(seat.index).name(); }
    [[nodiscard]] bool hasTurn(Seat seat) const;
    [[nodiscard]] DiceArt dice() const;
    [[nodiscard]] QString moneyOf(Seat seat) const;
    [[nodiscard]] QString standingOf(Seat seat) const;
    [[nodiscard]] QString roundText() const;
    [[nodiscard]] QString multiplierText() const;
    [[nodiscard]] QString squareText(Square square) const;
    void describe();

    void paintBoard();
    void paintPurse(QPainter &painter, Seat seat) const;
    void paintTitle(QPainter &painter) const;
    void paintTray(QPainter &painter) const;
    void paintMarks(QPainter &painter) const;
    void paintTokens(QPainter &painter) const;
    void paintMoney(QPainter &painter, QPointF from, QPointF to, Money amount) const;

    QList<Avatar> m_players;
    Scene m_scene;
    QList<Mark> m_marks;
    int m_spareDie = 0;
    bool m_inPlay = false;
    bool m_showsMoney = true;
    bool m_reducedMotion = false;
    QPixmap m_board; ///< What seldom changes.
    std::array<Spot *, squareCount> m_squares{};
    std::array<Spot *, playerCount> m_purses{};
    Spot *m_tray = new Spot("tray", this);
};

} // namespace sobremesa::monopolio
