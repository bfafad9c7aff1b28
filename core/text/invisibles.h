#pragma once

#include <QString>

namespace sobremesa {

/// Without the characters that draw nothing, and with a plain space for each that draws a blank.
/// Joiners, selectors and tags stay only where they shape an emoji or a script that needs them.
QString withoutInvisibles(const QString &text);

} // namespace sobremesa
