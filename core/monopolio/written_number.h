#pragma once

#include <QStringView>

#include <optional>

// Numbers as people and spreadsheets write them. A ledger has millions, so no pattern is matched.
namespace sobremesa::monopolio {

/// A whole number such as "1500", "$ 1.500,00" or "1.5E+03".
std::optional<qint64> writtenNumber(QStringView text);

/// A blank or a dash, which is how people, and accounting formats, write "nothing".
bool saysNothing(QStringView text);

} // namespace sobremesa::monopolio
