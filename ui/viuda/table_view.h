#pragma once

#include "ui/common/motion.h"
#include "ui/viuda/card_button.h"
#include "ui/viuda/table_layout.h"

#include <QLabel>
#include <QPushButton>

namespace sobremesa::viuda {

/// The card table. It shows scenes, moves the cards from one to the next, and lets the near seat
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
    void setFourColours(bool fourColours);
    /// Empties the table for another match, which can be played or only watched.
    void clear(bool interactive);

    /// Once a card of the hand and one of the middle have been chosen.
    [[nodiscard]] std::optional<Swap> choice() const;
    void setChoice(Face give, Face take);
    /// With no signal.
    void clearChoice() { m_give = m_take = Face(); }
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
    struct Drag {
        Spot from;
        QPointF position;
    };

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
    [[nodiscard]] std::optional<Swap> swapInView() const;

    [[nodiscard]] bool isChosen(Spot spot) const;
    [[nodiscard]] QRectF restingRect(Spot spot) const;
    void paintCards(QPainter &painter, const TableLayout &before);
    void paintResting(QPainter &painter, Spot spot);
    void paintMoving(QPainter &painter, Spot spot, const TableLayout &before);

    Scene m_scene;
    Scene m_before;
    TableLayout m_layout;
    Motion m_motion{this};
    CardSprites m_sprites;
    QPixmap m_felt;
    QColor m_cloth; ///< That the felt was painted on.
    bool m_fourColours = false;
    bool m_isInteractive = false;

    Face m_give;
    Face m_take;
    std::optional<Drag> m_drag;
    std::optional<Drag> m_dropping;
    std::optional<Drag> m_lastDrop; ///< So that a dropped card flies on from where it was let go.

    std::array<CardButton *, spotCount> m_buttons{};
    PerSeat<QLabel *> m_seats{};
    QLabel *m_round;
    QLabel *m_banner;
    QLabel *m_handName;
    QPushButton *m_sort;
    QPushButton *m_reveal;
};

} // namespace sobremesa::viuda
