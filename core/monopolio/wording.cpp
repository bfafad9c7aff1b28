#include "core/monopolio/wording.h"

#include "core/monopolio/written_number.h"
#include "core/text/language.h"

namespace sobremesa::monopolio {

QString Wording::money(Money amount)
{
    return u'$' + Language::locale().toString(amount);
}

QString Wording::meanMoney(double amount)
{
    return u'$' + Language::locale().toString(amount, 'f', 2);
}

QString Wording::percent(double share, int decimals)
{
    return tr("%1%", "a percentage").arg(QLocale().toString(100 * share, 'f', decimals));
}

std::optional<qint64> Wording::parseNumber(const QString &text)
{
    return writtenNumber(text);
}

QString Wording::place(Square square)
{
    constexpr const char *chance = QT_TR_NOOP("Chance");
    constexpr std::array<const char *, squareCount> names{
        QT_TR_NOOP("Start"),       QT_TR_NOOP("Bakery"),
        QT_TR_NOOP("Lighthouse"),  chance,
        QT_TR_NOOP("Orchard"),     QT_TR_NOOP("Bandstand"),
        QT_TR_NOOP("Harbour"),     QT_TR_NOOP("Market"),
        QT_TR_NOOP("Windmill"),    chance,
        QT_TR_NOOP("Beach"),       QT_TR_NOOP("Theatre"),
        QT_TR_NOOP("Ice Creams"),  QT_TR_NOOP("Library"),
        QT_TR_NOOP("Volcano"),     chance,
        QT_TR_NOOP("Aquarium"),    QT_TR_NOOP("Circus"),
        QT_TR_NOOP("Fruit Stall"), QT_TR_NOOP("Beehives"),
        QT_TR_NOOP("Lookout"),     QT_TR_NOOP("Sweet Shop"),
        QT_TR_NOOP("Cactus Hill"), QT_TR_NOOP("Island")};
    return tr(names[square.number - 1]);
}

QString Wording::player(Seat seat)
{
    return tr("Player %1").arg(seat.number());
}

QStringList Wording::turn(const Turn &turn, const std::function<QString(Seat)> &nameOf)
{
    QStringList said{tr("%1 throws %2 and %3, and lands on square %4, %5.")
                         .arg(nameOf(turn.player), QString::number(turn.die1),
                              QString::number(turn.die2), QString::number(turn.to.number),
                              place(turn.to))};
    if (turn.salary > 0)
        said << tr("Salary: %1.").arg(money(turn.salary));
    if (turn.payee && turn.rentDie > 0) {
        said << tr("The rent die shows %1: %2 to %3.")
                    .arg(QString::number(turn.rentDie), money(turn.due), nameOf(*turn.payee));
    } else if (turn.payee) {
        said << tr("The lot gives %1 to %2.").arg(money(turn.due), nameOf(*turn.payee));
    } else if (turn.to.isProperty()) {
        said << tr("One’s own place is free.");
    }
    if (turn.paid < turn.due)
        said << tr("Only %1 is left to pay with.").arg(money(turn.paid));
    return said;
}

} // namespace sobremesa::monopolio
