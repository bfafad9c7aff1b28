#pragma once

#include <QDialog>
#include <QTimer>

namespace Ui {
class Lobby;
}

namespace sobremesa {

class Room;

/// The room as its host has it: how to join, who has, and who plays each seat.
class Lobby : public QDialog
{
    Q_OBJECT

public:
    /// It opens the room, or says why it cannot. It deletes itself when it is closed.
    Lobby(Room &room, QWidget *parent);
    ~Lobby() override;
    Q_DISABLE_COPY_MOVE(Lobby)

protected:
    void changeEvent(QEvent *event) override;

private:
    void connectControls();
    void openRoom(bool onAnyPort);
    void refresh();
    void showWayIn();
    void showMembers();
    void showSeats();
    [[nodiscard]] QString advice() const;
    [[nodiscard]] int chosenMember() const;
    void rename();

    Room &m_room;
    std::unique_ptr<Ui::Lobby> m_ui;
    QString m_failure;
    QString m_drawnUrl;
    QTimer m_firstMinute;
};

} // namespace sobremesa
