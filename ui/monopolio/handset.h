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

    void describe(Sheet &sheet) const override;
    Phrase act(const PhoneAction &action) override;
};

} // namespace sobremesa::monopolio
