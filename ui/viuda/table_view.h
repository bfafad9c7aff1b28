#pragma once

#include "ui/viuda/bubble.h"
#include "ui/viuda/card_button.h"
#include "ui/viuda/remarks.h"
#include "ui/viuda/table_painter.h"

#include <QLabel>
#include <QPushButton>

namespace sobremesa::viuda {

/// The card table. It gives each card of a scene a button and a name, and lets the near seat
/// choose a swap. Input always meets the latest scene; the animation is only a picture.
class TableView : public QWidget
{
    Q_OBJECT

public:
    explicit TableView(QWidget *parent = nullptr);

    [[nodiscard]] const Scene &scene() const { return m_scene; }
    void showScene(Scene scene, int milliseconds);
    /// The same scene, with its names and texts as they are now.
    void retranslate(const QList<Avatar> &avatars);
    void setDeck(bool hasFourColours, bool isJumbo);
    void showRemark(const Remark &remark);
    /// Empties the table for another match, which can be played or only watched.
    void clear(bool interactive);

    [[nodiscard]] std::optional<Swap> choice() const { return m_choice.swap(); }
    void setChoice(Face give, Face take);
    /// With no signal.
    void clearChoice() { m_choice.give = m_choice.take = Face(); }
    /// The hand that the swap being considered would make.
    [[nodiscard]] std::optional<Hand> wouldBe() const;
    /// A card of the hand by its place, or of the middle once one of the hand has been chosen.
    void choosePlace(int place);
    /// On the curtain's button or a card. False if there is neither.
    bool takeFocus();

    [[nodiscard]] QPushButton &sortButton() const { return *m_sort; }
    [[nodiscard]] QPushButton &curtainButton() const { return *m_reveal; }

signals:
    void choiceChanged();
    /// A swap was chosen by dropping one card on the other.
    void dropped();
    void faceDownTouched();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void addButton(Spot spot);
    void arrange();
    void describe();
    [[nodiscard]] QString nameOf(Spot spot) const;
    [[nodiscard]] CardButton &button(Spot spot) const { return *m_buttons[spot.index()]; }

    [[nodiscard]] bool isChoosable(int row) const;
    void choose(Spot spot);
    void moveFocus(Spot from, int key);
    void drag(Spot from, QPointF position);
    void drop();
    /// The card that the pointer, a drag or the keyboard is on.
    [[nodiscard]] std::optional<Spot> attended() const;

    Scene m_scene;
    TableLayout m_layout;
    TablePainter m_painter{*this, m_scene, m_layout};
    bool m_isInteractive = false;
    SwapChoice m_choice;
    std::optional<SwapChoice::Drag> m_dropping;

    std::array<CardButton *, spotCount> m_buttons{};
    PerSeat<QLabel *> m_seats{};
    QLabel *m_round;
    QLabel *m_banner;
    QLabel *m_handName;
    QPushButton *m_sort;
    QPushButton *m_reveal;
    Bubble *m_bubble;
    Seat m_speaker;
};

} // namespace sobremesa::viuda
