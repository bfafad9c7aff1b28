#pragma once

#include "core/match/client.h"

#include <QPointer>
#include <QPushButton>

namespace sobremesa {

/// A menu with which people leave their seats to a computer player, and take them back.
class StandInButton : public QPushButton
{
    Q_OBJECT

public:
    struct Person {
        Seat seat;
        QString name;
    };

    explicit StandInButton(QWidget *parent = nullptr);

    /// With nobody it is hidden.
    void offer(AnyClient &client, const QList<Person> &people);
    [[nodiscard]] QList<Person> absent() const;
    /// At once if only one is away, and else through the menu.
    void takeBack();

private:
    void openMenu();
    void addChoices(QMenu &menu, Seat seat);

    QPointer<AnyClient> m_client;
    QList<Person> m_people;
};

} // namespace sobremesa
