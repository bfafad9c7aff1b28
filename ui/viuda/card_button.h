#pragma once

#include <QAbstractButton>

namespace sobremesa::viuda {

/// The place of a card, for the pointer, the keyboard and screen readers. It stays still while the
/// table paints the card in flight, so a click during an animation lands where it was aimed.
class CardButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit CardButton(QWidget *table);

signals:
    /// Positions are in the table's coordinates.
    void dragged(QPointF position);
    void dropped(QPointF position);
    /// The pointer or the focus has come or gone.
    void attentionChanged();
    void arrowPressed(int key);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent * /*event*/) override {}
    void nextCheckState() override {}
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    std::optional<QPointF> m_pressedAt;
    bool m_isDragging = false;
};

} // namespace sobremesa::viuda
