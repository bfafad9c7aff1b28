#pragma once

#include "core/match/record.h"

namespace sobremesa {

constexpr int recordFormatVersion = 1;
constexpr int recordLimitInMiB = 32;
constexpr int mostCommands = 5'000'000;
/// These two are what a record costs in memory, since repeats are only counted.
constexpr int mostRuns = 1'300'000;
constexpr int mostDifferentCommands = 50'000;

QJsonObject toJson(const Figures &figures);
QJsonObject toJson(const Result &result);

/// Throws Error.
Figures readFigures(const QJsonObject &json);

QByteArray writeRecord(const Record &record);

/// Checks the form and the limits, and throws Error. Only a replay checks the moves.
Record readRecord(const QByteArray &bytes);

} // namespace sobremesa
