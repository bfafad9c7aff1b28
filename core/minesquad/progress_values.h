#pragma once

#include <QString>

namespace sobremesa::minesquad {

/// As GameRules has it: the highest level, the better campaign, and every medal, lesson and field.
QString joinProgress(const QString &key, const QString &earlier, const QString &later);

} // namespace sobremesa::minesquad
