#pragma once

#include "core/monopolio/settings.h"

#include <QString>

namespace sobremesa::test {

enum class Parser : std::uint8_t { ClassList, Record, Map, Ledger, Workbook };
inline constexpr auto parserIds = std::array{"csv", "record", "map", "ledger", "workbook"};

/// Ledgers are checked against a game that is as long as any can be.
constexpr monopolio::Settings endlessGame{.startMoney = 1'000'000'000,
                                          .rounds = monopolio::mostRounds};

/// An .ods with that content, or an .xlsx with it for both its sheet and its strings.
QByteArray workbookAround(const QByteArray &xml);

/// Does with a file all that the programs do, and gives either what it holds, as in "3 names",
/// "7 moves", "2 enemies" or "120 turns", or the message that refuses it.
QString verdictOn(Parser parser, const QByteArray &bytes);

/// What is wrong with the way that a file is read, whether or not it is refused; or nothing.
QString flawInReading(Parser parser, const QByteArray &bytes);

} // namespace sobremesa::test
