#pragma once

#include "core/storage/saves.h"

#include <QWidget>

namespace sobremesa {

/// Gets this window the right to change unfinished matches, or tells whoever asked why not.
class SaveLocks
{
    Q_DECLARE_TR_FUNCTIONS(SaveLocks)

public:
    using Then = std::function<void(const Saves::Locks &)>;

    /// A lock whose holder cannot be known is offered for taking over. An Error from `then` is
    /// shown under the headline, as a refusal is.
    static void take(QWidget *parent, Store &store, const QList<matches::Summary> &saves,
                     const QString &failureHeadline, const Then &then,
                     TakeOver takeOver = TakeOver::No);
};

} // namespace sobremesa
