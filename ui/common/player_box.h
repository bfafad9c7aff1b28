#pragma once

#include "core/match/player_book.h"

#include <QComboBox>

namespace sobremesa {

/// Chooses someone from the roster, a guest or a computer player, and can add a new player.
class PlayerBox : public QComboBox
{
    Q_OBJECT

public:
    /// A player's id, noPlayer for a guest, or a computer level: −1 is the first, −2 the second.
    using Choice = qint64;
    static constexpr Choice computer(int level = 0) { return -1 - level; }

    explicit PlayerBox(QWidget *parent = nullptr);

    void setPlayers(PlayerBook &players);
    /// Their titles. With none, only people can be chosen.
    void setComputerLevels(const QStringList &titles);

    /// One that is no longer on offer counts as a guest.
    [[nodiscard]] Choice choice() const { return currentData().toLongLong(); }
    void setChoice(Choice choice);

    /// Shows that name, and offers no choice, until it is given an empty one.
    void setPhone(const QString &name);

    /// Short of room, a name is elided, and a computer player is called by its level alone.
    [[nodiscard]] QString shownText() const;

    void showPopup() override;

signals:
    /// By the user.
    void chosen(qint64 choice);

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void refill();
    void loadRoster();
    void onActivated();

    PlayerBook *m_players = nullptr;
    QStringList m_levels;
    QString m_phone;
    Choice m_choice = noPlayer;
    /// Until the box is used it lists only the chosen player, so a long roster costs nothing.
    bool m_hasRoster = false;
};

} // namespace sobremesa
