#include "ui/common/announcer.h"

namespace sobremesa {

void Announcer::say(const QString &text)
{
    // Before Qt 6.8 has announcements, readers speak the description of the control in focus.
    QWidget *focused = m_page.window()->focusWidget();
    focused = m_page.isAncestorOf(focused) ? focused : &m_page;
    // They speak only a change, so the same words twice need a gap between them.
    if (m_speaker != focused || focused->accessibleDescription() == text)
        forget();
    m_speaker = focused;
    m_speaker->setAccessibleDescription(text);
}

void Announcer::forget()
{
    if (m_speaker)
        m_speaker->setAccessibleDescription({});
}

} // namespace sobremesa
