#pragma once

#include "ui/shell/window/notice.h"

namespace sobremesa {

class Room;

/// A strip that says whose phones the match is waiting for.
class AbsenceNotice : public Notice
{
    Q_OBJECT

public:
    AbsenceNotice(Room &room, QWidget *parent);

signals:
    void lobbyChosen();

protected:
    void changeEvent(QEvent *event) override;

private:
    void refresh();

    Room &m_room;
};

} // namespace sobremesa
