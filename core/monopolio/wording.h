#pragma once

#include "core/monopolio/rules.h"

#include <QCoreApplication>

#include <functional>

namespace sobremesa::monopolio {

/// The words that the board and the command line share.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// Always in $, with the language's digit grouping.
    static QString money(Money amount);

    /// A whole sentence for the throw, and one for each payment.
    static QStringList turn(const Turn &turn, const std::function<QString(Seat)> &nameOf);
};

} // namespace sobremesa::monopolio
