#pragma once

#include <QtGlobal>

namespace sobremesa {

/// A proportion with its 95% interval, by Wilson's method, which also holds at 0 and at 1.
struct Share {
    double value = 0;
    double low = 0;
    double high = 0;

    static Share of(qint64 count, qint64 total);
};

} // namespace sobremesa
