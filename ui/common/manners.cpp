#include "ui/common/manners.h"

#include "ui/common/announcer.h"
#include "ui/common/role.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QEvent>
#include <QPointer>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace sobremesa {
namespace {

bool changesByWheel(const QWidget &widget)
{
    return widget.inherits("QComboBox") || widget.inherits("QAbstractSpinBox") ||
           widget.inherits("QSlider") || widget.inherits("QTabBar");
}

/// With large type on a small screen, its buttons would otherwise be out of reach.
void keepOnScreen(QDialog &dialog)
{
    const int titleBar = 36;
    QRect room = dialog.screen()->availableGeometry().adjusted(0, titleBar, 0, 0);
    // A window may span several screens.
    if (const QWidget *owner = dialog.parentWidget())
        room.setSize(room.size().expandedTo(owner->window()->size()));
    QSize needed = dialog.minimumSize();
    if (const QLayout *layout = dialog.layout()) {
        const int width = std::min(dialog.width(), room.width());
        needed = needed.expandedTo({0, layout->totalMinimumHeightForWidth(width)});
    }
    dialog.resize(dialog.size().expandedTo(needed));
    if (dialog.layout() != nullptr && needed.boundedTo(room.size()) != needed) {
        const QPointer<QWidget> focused = dialog.focusWidget();
        auto *scroller = new QScrollArea(&dialog);
        auto *content = new QWidget(scroller);
        content->setLayout(dialog.layout());
        scroller->setWidget(content);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        dialog.setMinimumSize(0, 0);
        auto *outer = new QVBoxLayout(&dialog);
        outer->setContentsMargins({});
        outer->addWidget(scroller);
        scroller->show();
        dialog.resize(dialog.size() +
                      QSize(1, 1) * scroller->verticalScrollBar()->sizeHint().width());
        if (focused)
            focused->setFocus();
    }
    if (const QSize size = dialog.size().boundedTo(room.size()); size != dialog.size())
        dialog.setGeometry({room.topLeft() + QPoint((room.width() - size.width()) / 2, 0), size});
}

/// Those among which it is the one choice.
QList<QAbstractButton *> alternativesOf(const QAbstractButton &button)
{
    if (button.group() != nullptr)
        return button.group()->exclusive() ? button.group()->buttons() : QList<QAbstractButton *>();
    if (!button.autoExclusive() || button.parentWidget() == nullptr)
        return {};
    auto all = button.parentWidget()->findChildren<QAbstractButton *>(Qt::FindDirectChildrenOnly);
    all.removeIf([](const QAbstractButton *other) {
        return !other->autoExclusive() || other->group() != nullptr;
    });
    return all;
}

/// Qt makes the Tab key stop at the choice that last had the focus, or else at the first.
void stopAtTheChosenOne(const QAbstractButton &button)
{
    const QList<QAbstractButton *> all = alternativesOf(button);
    const bool hasChosen = std::ranges::any_of(all, [](const QAbstractButton *each) {
        return each->isChecked() && each->isVisible() && each->isEnabled();
    });
    for (QAbstractButton *each : all) {
        if ((each->focusPolicy() & Qt::ClickFocus) != 0)
            each->setFocusPolicy(!hasChosen || each->isChecked() ? Qt::StrongFocus
                                                                 : Qt::ClickFocus);
    }
}

/// On Linux, Qt gives Orca either the label of a box or what it holds, and no change that it
/// speaks.
bool areBoxesMute()
{
    return QSysInfo::kernelType() != "winnt" && QAccessible::isActive();
}

void describe(QComboBox &box)
{
    const bool hasLabel =
        !QAccessible::queryAccessibleInterface(&box)->relations(QAccessible::Label).isEmpty();
    box.setAccessibleDescription(hasLabel ? box.currentText() : box.accessibleName());
}

} // namespace

void Manners::teach(QWidget &widget)
{
    if (auto *button = qobject_cast<QAbstractButton *>(&widget)) {
        button->installEventFilter(this);
        connect(button, &QAbstractButton::toggled, this, &Manners::followChoice,
                Qt::UniqueConnection);
    }
    if (auto *box = qobject_cast<QComboBox *>(&widget))
        connect(box, &QComboBox::textActivated, this, &Manners::sayChoice, Qt::UniqueConnection);
    // Orca would say "layered pane" at every change of page.
    if (widget.inherits("QStackedWidget"))
        setAccessibleRole(widget, QAccessible::Client);
    if (changesByWheel(widget) && widget.focusPolicy() == Qt::WheelFocus)
        widget.setFocusPolicy(Qt::StrongFocus);
    // Qt's own dialogs lay themselves out anew, and would not find their layouts.
    const bool isOurDialog =
        widget.inherits("QDialog") && widget.metaObject()->className()[0] != 'Q';
    if (changesByWheel(widget) || isOurDialog)
        widget.installEventFilter(this);
}

void Manners::followChoice()
{
    stopAtTheChosenOne(*qobject_cast<QAbstractButton *>(sender()));
}

void Manners::sayChoice(const QString &text)
{
    if (areBoxesMute())
        Announcer(*qobject_cast<QWidget *>(sender())->window()).say(text);
}

bool Manners::eventFilter(QObject *watched, QEvent *event)
{
    if (const auto *button = qobject_cast<QAbstractButton *>(watched)) {
        constexpr std::array changes{QEvent::Show, QEvent::HideToParent, QEvent::EnabledChange,
                                     QEvent::FocusOut};
        if (std::ranges::count(changes, event->type()) > 0)
            stopAtTheChosenOne(*button);
        return false;
    }
    if (auto *dialog = qobject_cast<QDialog *>(watched)) {
        if (event->type() == QEvent::Show)
            keepOnScreen(*dialog);
        // Once its layout has taken it in.
        if ((event->type() == QEvent::FontChange || event->type() == QEvent::LayoutRequest) &&
            dialog->isVisible() && !dialog->isMaximized())
            QMetaObject::invokeMethod(
                dialog, [dialog] { keepOnScreen(*dialog); }, Qt::QueuedConnection);
        return false;
    }
    if (auto *box = qobject_cast<QComboBox *>(watched);
        box != nullptr && event->type() == QEvent::FocusIn && areBoxesMute())
        describe(*box);
    if (event->type() != QEvent::Wheel)
        return false;
    event->ignore(); // It goes on to the page, which scrolls.
    return true;
}

} // namespace sobremesa
