#include "ui/common/manners.h"

#include <QBoxLayout>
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

} // namespace

void Manners::teach(QWidget &widget)
{
    if (changesByWheel(widget) && widget.focusPolicy() == Qt::WheelFocus)
        widget.setFocusPolicy(Qt::StrongFocus);
    // Qt's own dialogs lay themselves out anew, and would not find their layouts.
    const bool isOurDialog =
        widget.inherits("QDialog") && widget.metaObject()->className()[0] != 'Q';
    if (changesByWheel(widget) || isOurDialog)
        widget.installEventFilter(this);
}

bool Manners::eventFilter(QObject *watched, QEvent *event)
{
    if (auto *dialog = qobject_cast<QDialog *>(watched)) {
        if (event->type() == QEvent::Show)
            keepOnScreen(*dialog);
        // Once its layout has taken it in.
        if (event->type() == QEvent::FontChange && dialog->isVisible())
            QMetaObject::invokeMethod(
                dialog, [dialog] { keepOnScreen(*dialog); }, Qt::QueuedConnection);
        return false;
    }
    if (event->type() != QEvent::Wheel)
        return false;
    event->ignore(); // It goes on to the page, which scrolls.
    return true;
}

} // namespace sobremesa
