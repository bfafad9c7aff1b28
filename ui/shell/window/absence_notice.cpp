#include "ui/shell/window/absence_notice.h"

#include "core/phones/room.h"

#include <QEvent>

namespace sobremesa {

AbsenceNotice::AbsenceNotice(Room &room, QWidget *parent) : Notice(parent), m_room(room)
{
    setObjectName("absences");
    connect(&room, &Room::changed, this, &AbsenceNotice::refresh);
    refresh();
}

void AbsenceNotice::refresh()
{
    constexpr int mostNamed = 3;
    const QStringList names =
        m_room.table() != nullptr ? m_room.table()->absentNames() : QStringList();
    QString said;
    if (names.size() > mostNamed)
        said = tr("%n phone(s) away.", nullptr, static_cast<int>(names.size()));
    else if (!names.isEmpty())
        said = tr("Away from the table: %1.").arg(names.join(", "));
    if (said == text() && isHidden() == said.isEmpty())
        return;
    setText(said);
    if (!said.isEmpty())
        addButton(tr("Pass a seat on…"), [this] { emit lobbyChosen(); });
}

void AbsenceNotice::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    Notice::changeEvent(event);
}

} // namespace sobremesa
