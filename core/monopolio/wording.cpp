#include "core/monopolio/wording.h"

#include <QLocale>

namespace sobremesa::monopolio {

QString Wording::money(Money amount)
{
    return u'$' + QLocale().toString(amount);
}

QStringList Wording::turn(const Turn &turn, const std::function<QString(Seat)> &nameOf)
{
    QStringList said{tr("%1 throws %2 and %3, and moves to square %4.")
                         .arg(nameOf(turn.player), QString::number(turn.die1),
                              QString::number(turn.die2), QString::number(turn.to.number))};
    if (turn.salary > 0)
        said << tr("Salary: %1.").arg(money(turn.salary));
    if (turn.payee && turn.rentDie > 0) {
        said << tr("The rent die shows %1: %2 to %3.")
                    .arg(QString::number(turn.rentDie), money(turn.due), nameOf(*turn.payee));
    } else if (turn.payee) {
        said << tr("Casualidad: %1 to %2.").arg(money(turn.due), nameOf(*turn.payee));
    }
    if (turn.paid < turn.due)
        said << tr("Only %1 is left to pay with.").arg(money(turn.paid));
    return said;
}

} // namespace sobremesa::monopolio
