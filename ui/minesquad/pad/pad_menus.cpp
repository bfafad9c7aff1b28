#include "ui/minesquad/pad/pad_menus.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

#include <limits>

namespace sobremesa::minesquad {
namespace {

constexpr std::array arrowKeys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};

/// Whether the widget, or one of its parents, took it.
bool strike(QWidget &widget, Qt::Key key)
{
    const QPointer<QWidget> target(&widget);
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier);
    QCoreApplication::sendEvent(target, &press);
    if (QKeyEvent release(QEvent::KeyRelease, key, Qt::NoModifier); target)
        QCoreApplication::sendEvent(target, &release);
    return press.isAccepted();
}

QRect placeInWindow(const QWidget &widget)
{
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

bool isStop(const QWidget &widget)
{
    // In a group of choices, Qt leaves Tab only the chosen one.
    const bool isButton = qobject_cast<const QAbstractButton *>(&widget) != nullptr;
    return widget.isVisible() && widget.isEnabled() && widget.focusProxy() == nullptr &&
           qobject_cast<const QScrollArea *>(&widget) == nullptr &&
           (widget.focusPolicy() & (isButton ? Qt::StrongFocus : Qt::TabFocus)) != 0;
}

/// Nothing for one that does not lie that way. Those straight ahead come before any that are aside.
std::optional<int> remoteness(QRect from, QRect to, Direction way)
{
    if (way == Direction::Up || way == Direction::Down) {
        for (QRect *rect : {&from, &to})
            *rect = {rect->topLeft().transposed(), rect->size().transposed()};
    }
    const bool isOnward = way == Direction::Right || way == Direction::Down;
    const int ahead = isOnward ? to.left() - from.right() : from.left() - to.right();
    const int aside = std::max({to.top() - from.bottom(), from.top() - to.bottom(), 0});
    if (ahead < 0)
        return std::nullopt;
    return 4 * ahead + 12 * aside + std::abs(to.center().y() - from.center().y()) / 8;
}

void moveFocus(QWidget &from, Direction way)
{
    QWidget *nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (QWidget *widget : from.window()->findChildren<QWidget *>()) {
        if (widget == &from || widget->window() != from.window() || !isStop(*widget))
            continue;
        const auto found = remoteness(placeInWindow(from), placeInWindow(*widget), way);
        if (found && *found < least) {
            least = *found;
            nearest = widget;
        }
    }
    if (nearest != nullptr)
        nearest->setFocus(Qt::TabFocusReason);
}

/// Whether the widget had a use of its own for that direction.
bool adjust(QWidget &widget, Direction way)
{
    const bool isAcross = way == Direction::Left || way == Direction::Right;
    if (auto *box = qobject_cast<QAbstractSpinBox *>(&widget); box != nullptr && isAcross) {
        box->stepBy(way == Direction::Right ? 1 : -1);
        return true;
    }
    if (auto *area = qobject_cast<QAbstractScrollArea *>(&widget); area != nullptr && !isAcross) {
        QScrollBar &bar = *area->verticalScrollBar();
        const int before = bar.value();
        bar.setValue(before + 3 * bar.singleStep() * (way == Direction::Down ? 1 : -1));
        return bar.value() != before;
    }
    return isAcross && (widget.inherits("QAbstractSlider") || widget.inherits("QTabBar")) &&
           strike(widget, arrowKeys[static_cast<int>(way)]);
}

} // namespace

void workMenus(PadInput input)
{
    QWidget *popup = QApplication::activePopupWidget();
    QWidget *focused = popup != nullptr ? popup->focusWidget() : QApplication::focusWidget();
    if (focused == nullptr)
        focused = popup != nullptr ? popup : QApplication::activeWindow();
    if (focused == nullptr)
        return;
    // Or the focus would not be drawn.
    focused->window()->setAttribute(Qt::WA_KeyboardFocusChange);
    const bool takesSpace = focused->inherits("QAbstractButton") || focused->inherits("QComboBox");
    if (const auto way = directionOf(input)) {
        if (popup != nullptr)
            strike(*focused, arrowKeys[static_cast<int>(*way)]);
        else if (!adjust(*focused, *way))
            moveFocus(*focused, *way);
    } else if (input == PadInput::A) {
        strike(*focused, takesSpace ? Qt::Key_Space : Qt::Key_Return);
    } else if (input == PadInput::Start) {
        strike(*focused, Qt::Key_Return);
    } else if (input == PadInput::B) {
        strike(*focused, Qt::Key_Escape);
    } else if (input == PadInput::LeftShoulder || input == PadInput::RightShoulder) {
        strike(*focused, input == PadInput::LeftShoulder ? Qt::Key_Backtab : Qt::Key_Tab);
    }
    focused = QApplication::focusWidget();
    if (focused != nullptr)
        focused->update();
}

} // namespace sobremesa::minesquad
