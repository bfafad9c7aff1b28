#pragma once

#include "core/monopolio/negocios/players.h"

#include <QCoreApplication>

#include <functional>

namespace sobremesa::monopolio::negocios {

/// The words of Negocios that the window and the phones share.
class Phrases
{
    Q_DECLARE_TR_FUNCTIONS(Negocios)

public:
    using NameOf = std::function<QString(Seat)>;

    static QString title(Level level);

    static QString turn(const Turn &turn, const NameOf &nameOf);
    /// Whose a place is, and its rent.
    static QString deed(const monopolio::View &view, Deed deed, const NameOf &nameOf);
    static QString doubling(const monopolio::View &view);

    /// "9. Windmill"
    static QString destination(const Route &route);
    /// What it would cost or allow.
    static QString prospect(const Route &route, const NameOf &nameOf);
    /// Both, after the dice that lead there.
    static QString route(const View &view, const Route &route, const NameOf &nameOf);
    /// For the button that makes that move.
    static QString action(const Route &route, bool spends);

    static QString hint(const View &view, const Hint &hint);
    static QString refusal(Refusal refusal);

private:
    static QString reason(const Route &route, Hint::Reason reason);
};

} // namespace sobremesa::monopolio::negocios
