#include "ui/common/announcer.h"

#include "ui/common/role.h"

#include <QTimer>

namespace sobremesa {
namespace {

QList<Announcement *> announcementsOf(const QWidget &page)
{
    return page.findChildren<Announcement *>(Qt::FindDirectChildrenOnly);
}

} // namespace

void Announcer::say(const QString &text) const
{
    constexpr int mostKept = 24;
    if (text.isEmpty()) {
        forget();
        return;
    }
    if (const auto kept = announcementsOf(m_page); kept.size() >= mostKept)
        delete kept.first();
    new Announcement(text, m_page);
}

void Announcer::forget() const
{
    qDeleteAll(announcementsOf(m_page));
}

Announcement::Announcement(const QString &text, QWidget &page) : QWidget(&page)
{
    setAccessibleRole(*this, QAccessible::Notification);
    hide();
    setAccessibleName(text);
    // Orca first has to get through the changes that a move brings, or it would drop this.
    constexpr std::chrono::milliseconds lull{200};
    QTimer::singleShot(lull, Qt::PreciseTimer, this, &Announcement::deliver);
}

void Announcement::deliver()
{
    if (!parentWidget()->isVisible())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(this, accessibleName());
#elif defined(Q_OS_WIN)
    // Qt raises a notification of UI Automation for a new value that is text.
    QAccessibleValueChangeEvent event(this, accessibleName());
#else
    // Orca speaks a notification that appears, but no change of a name or a description.
    QAccessibleEvent event(this, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace sobremesa
