#pragma once

#include "core/lists/header.h"

namespace sobremesa {

/// The columns that make a name, from 0, in the order in which they are joined.
struct NameColumns {
    QList<int> columns; ///< Where there is doubt, the likeliest, or none.
    bool isDoubtful = false;

    /// By their headings, checked against what is under them. Throws Error.
    static NameColumns find(const Worksheet &sheet, const Header &header);
};

} // namespace sobremesa
