#pragma once

#include "ui/common/game_module.h"
#include "ui/common/player_box.h"

#include <QLabel>

namespace sobremesa {

/// The way every game fills its seats. It remembers the last choice, and seats nobody twice.
class SeatPicker : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Until something else is chosen, seats after the first go to `otherSeats`.
    void setUp(const PageServices &services, const QString &game, int mostSeats,
               PlayerBox::Choice otherSeats = noPlayer);

    /// One seat under another, in a narrow place that says elsewhere what they are. A crowd still
    /// has two columns.
    void stack();

    /// The seats are made after the rest of a form, and so would otherwise come last.
    void followInTabOrder(QWidget *previous);

    /// Ids and titles; given again in each language.
    void setComputerLevels(const QList<GameMode> &levels);
    /// The same, where they depend on the rules chosen.
    void setComputers(const QList<GameMode> &levels, PlayerBox::Choice otherSeats);
    void setSeatCount(int count);

    /// These take the first seats, whatever was chosen for them.
    void setPhones(const QList<Participant> &people);

    [[nodiscard]] QList<Participant> seats() const;
    [[nodiscard]] Participant participantOf(PlayerBox::Choice choice, int seat) const;

signals:
    void changed();

protected:
    void changeEvent(QEvent *event) override;

private:
    [[nodiscard]] bool isCrowded() const;
    [[nodiscard]] PlayerBox::Choice lastChoice(int seat) const;
    void arrange();
    void recall();
    void choose(int seat, PlayerBox::Choice choice);
    void retranslate();

    PlayerBook *m_players = nullptr;
    Preferences *m_preferences = nullptr;
    QString m_game;
    PlayerBox::Choice m_otherSeats = noPlayer;
    QList<GameMode> m_levels;
    QList<QLabel *> m_labels;
    QList<PlayerBox *> m_boxes;
    QList<Participant> m_phones;
    int m_count = 0;
    bool m_isStacked = false;
};

} // namespace sobremesa
