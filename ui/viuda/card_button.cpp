#include "ui/viuda/card_button.h"

#include <QApplication>
#include <QKeyEvent>

namespace sobremesa::viuda {

CardButton::CardButton(QWidget *table) : QAbstractButton(table)
{
    setCheckable(true);
}

bool CardButton::event(QEvent *event)
{
    const bool handled = QAbstractButton::event(event);
    constexpr std::array attention{QEvent::Enter, QEvent::Leave, QEvent::FocusIn, QEvent::FocusOut};
    if (std::ranges::count(attention, event->type()) > 0)
        emit attentionChanged();
    return handled;
}

void CardButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
        emit arrowPressed(event->key());
    else
        QAbstractButton::keyPressEvent(event);
}

void CardButton::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_pressedAt = event->position();
    QAbstractButton::mousePressEvent(event);
}

/// Its second click would put back the card that its first one chose, but it may begin a drag.
void CardButton::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_pressedAt = event->position();
}

void CardButton::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressedAt)
        return;
    // A click from a child's unsteady hand is still a click.
    const int slack = std::max(QApplication::startDragDistance(), width() / 4);
    m_isDragging = m_isDragging || (event->position() - *m_pressedAt).manhattanLength() > slack;
    if (m_isDragging) {
        setDown(false);
        emit dragged(mapToParent(event->position()));
    }
}

void CardButton::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pressedAt.reset();
    QAbstractButton::mouseReleaseEvent(event);
    if (std::exchange(m_isDragging, false))
        emit dropped(mapToParent(event->position()));
}

} // namespace sobremesa::viuda
