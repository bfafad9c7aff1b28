#pragma once

#include "core/monopolio/view.h"

#include <QCoreApplication>

#include <functional>

namespace sobremesa::monopolio {

/// The words that the window and the command line share.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// Always in $, with the language's digit grouping.
    static QString money(Money amount);
    /// To the cent.
    static QString meanMoney(double amount);
    /// From a share of 0 to 1.
    static QString percent(double share, int decimals = 1);

    /// A whole number as people and spreadsheets write it in either language: "$1,500.00",
    /// "1.500 $", "1.5E+03". A mark before three digits can only group them.
    static std::optional<qint64> parseNumber(const QString &text);

    static QString place(Square square);
    /// For a seat that nobody in particular takes.
    static QString player(Seat seat);

    /// A whole sentence for the throw, and one for each payment.
    static QStringList turn(const Turn &turn, const std::function<QString(Seat)> &nameOf);
};

} // namespace sobremesa::monopolio
