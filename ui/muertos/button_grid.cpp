#include "ui/muertos/button_grid.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace sobremesa::muertos {
namespace {

QPoint arrowStep(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return {-1, 0};
    case Qt::Key_Right:
        return {1, 0};
    case Qt::Key_Up:
        return {0, -1};
    case Qt::Key_Down:
        return {0, 1};
    default:
        return {};
    }
}

} // namespace

ButtonGrid::ButtonGrid(int columns, int spacing, QWidget *parent)
    : QWidget(parent), m_columns(columns)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(spacing);
}

void ButtonGrid::add(QAbstractButton *button)
{
    const auto index = static_cast<int>(m_buttons.size());
    m_buttons.append(button);
    button->setFocusPolicy(index == 0 ? Qt::TabFocus : Qt::NoFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    button->setMinimumSize(18, 18);
    button->installEventFilter(this);
    qobject_cast<QGridLayout *>(layout())->addWidget(button, index / m_columns, index % m_columns);
}

bool ButtonGrid::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const QPoint step = arrowStep(static_cast<QKeyEvent *>(event)->key());
    if (!step.isNull())
        moveFocus(qobject_cast<QAbstractButton *>(watched), step);
    return !step.isNull();
}

void ButtonGrid::moveFocus(QAbstractButton *from, QPoint step)
{
    const qsizetype index = m_buttons.indexOf(from);
    const qsizetype column = index % m_columns + step.x();
    QAbstractButton *to = m_buttons.value(index + step.x() + step.y() * m_columns);
    if (to == nullptr || column < 0 || column >= m_columns)
        return;
    from->setFocusPolicy(Qt::NoFocus);
    to->setFocusPolicy(Qt::TabFocus);
    to->setFocus(Qt::TabFocusReason);
}

} // namespace sobremesa::muertos
