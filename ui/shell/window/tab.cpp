#include "ui/shell/window/tab.h"

#include "ui/common/role.h"
#include "ui/common/theme.h"

#include <QEvent>
#include <QLayout>
#include <QScrollBar>

namespace sobremesa {
namespace {

/// The least size, no smaller than `room`, in which the page has all that it needs.
QSize sizeWithin(const QWidget &page, QSize room)
{
    // Pages are designed for this much room at the smallest type, and have a little to spare.
    constexpr QSize designed(1024, 530);
    const QSize least = typeScale() > 1.1 ? designed * typeScale() : QSize();
    const QSize size = room.expandedTo(least).expandedTo(page.minimumSizeHint());
    return size.expandedTo({0, page.layout()->totalMinimumHeightForWidth(size.width())});
}

} // namespace

Tab::Tab(std::function<Page *()> build) : m_build(std::move(build))
{
    setAccessibleRole(*this, QAccessible::PropertyPage); // So its name is said on coming into it.
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

Page &Tab::page()
{
    if (!isBuilt()) {
        setWidget(m_build());
        widget()->show();
        fitPage();
    }
    return *qobject_cast<Page *>(widget());
}

bool Tab::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitPage();
    return QScrollArea::viewportEvent(event);
}

void Tab::showEvent(QShowEvent *event)
{
    page();
    QScrollArea::showEvent(event);
}

/// QScrollArea's own resizing goes by a page's preferred height, and so would scroll needlessly.
void Tab::fitPage()
{
    if (!isBuilt())
        return;
    QSize room = size();
    const QSize wanted = sizeWithin(*widget(), room);
    const int bar = verticalScrollBar()->sizeHint().width();
    room -= {wanted.height() > room.height() ? bar : 0, wanted.width() > room.width() ? bar : 0};
    widget()->resize(sizeWithin(*widget(), room));
}

} // namespace sobremesa
