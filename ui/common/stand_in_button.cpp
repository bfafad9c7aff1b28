#include "ui/common/stand_in_button.h"

#include "ui/common/avatar.h"

#include <QMenu>

namespace sobremesa {

StandInButton::StandInButton(QWidget *parent) : QPushButton(parent)
{
    setIcon(Avatar::computer().icon());
    setIconSize(QSize(1, 1) * fontMetrics().height() * 1.25);
    connect(this, &QPushButton::clicked, this, &StandInButton::openMenu);
}

void StandInButton::offer(AnyClient &client, const QList<Person> &people)
{
    m_client = &client;
    m_people = people;
    setAccessibleName(tr("Let the computer play for someone"));
    setToolTip(accessibleName());
    setVisible(!people.isEmpty());
}

QList<StandInButton::Person> StandInButton::absent() const
{
    QList<Person> away = m_people;
    away.removeIf([this](const Person &person) {
        return !m_client || m_client->standInAt(person.seat) == StandIn::None;
    });
    return away;
}

void StandInButton::takeBack()
{
    if (const QList<Person> away = absent(); away.size() == 1)
        m_client->setStandIn(away.first().seat, StandIn::None);
    else
        openMenu();
}

void StandInButton::openMenu()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Person &person : std::as_const(m_people)) {
        QString name = person.name;
        addChoices(m_people.size() == 1 ? *menu : *menu->addMenu(name.replace(u'&', "&&")),
                   person.seat);
    }
    menu->addSeparator();
    menu->addAction(tr("A seat that the computer plays stays off the leaderboards."))
        ->setEnabled(false);
    menu->popup(mapToGlobal(rect().bottomRight()) - QPoint(menu->sizeHint().width(), 0));
}

void StandInButton::addChoices(QMenu &menu, Seat seat)
{
    for (const auto &[text, standIn] :
         {std::pair(tr("The computer plays this round"), StandIn::ForTheRound),
          std::pair(tr("The computer plays from now on"), StandIn::ForGood),
          std::pair(tr("Take the seat back"), StandIn::None)}) {
        QAction *action = menu.addAction(text, this, [client = m_client, seat, wanted = standIn] {
            if (client)
                client->setStandIn(seat, wanted);
        });
        action->setEnabled(m_client && m_client->standInAt(seat) != standIn);
    }
}

} // namespace sobremesa
