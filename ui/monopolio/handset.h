#pragma once

#include "core/monopolio/game.h"
#include "ui/common/phones/handset.h"

namespace sobremesa::monopolio {

/// The dice, everyone's money, and what has just happened.
class MonopolioHandset : public HandsetOf<Rules>
{
    Q_DECLARE_TR_FUNCTIONS(MonopolioHandset)

public:
    using HandsetOf::HandsetOf;

    /// "token1" to "token4", and "die1" to "die6".
    static QImage draw(const QString &name);

    // What a phone shows under any rules.
    static QString standing(const View &view, Seat own);
    static QList<Sheet::Row> purses(const View &view, Seat own, const QStringList &names);
    static QList<Sheet::Row> news(const History &history, Seat own, const QStringList &names);
    static QStringList diceArt(int first, int second);

    void describe(Sheet &sheet) const override;
    Phrase act(const PhoneAction &action) override;
};

} // namespace sobremesa::monopolio
