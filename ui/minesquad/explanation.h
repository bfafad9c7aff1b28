#pragma once

#include "core/minesquad/hint.h"
#include "core/minesquad/inquest.h"

#include <QCoreApplication>

namespace sobremesa::minesquad {

/// A proof in words, to go with what Pointers draws.
class Explanation
{
    Q_DECLARE_TR_FUNCTIONS(Explanation)

public:
    static QString of(const Hint &hint, const View &view);
    static QString of(const Inquest &inquest, const View &view);

private:
    static QString stepOf(const Hint &hint, const View &view);
};

} // namespace sobremesa::minesquad
